import { Channel } from './channel.js';
import { Intent } from './gateway/intents.js';
import { guildCreatePayload } from './payloads.js';
import { ALL_PERMISSIONS, bitsOf, EVERYONE_PERMISSIONS } from './permissions.js';
import type { Person } from './person.js';
import type { World } from './world.js';

const MEMBER_PERMISSIONS = ['ManageGuild', 'ManageEvents', 'Administrator'] as const;

export type MemberPermission = (typeof MEMBER_PERMISSIONS)[number];

export interface Member {
  roleIds: string[];
  permissions: bigint;
  joinedAt: number;
}

export interface Role {
  id: string;
  permission: MemberPermission;
}

export class Guild {
  readonly #world: World;
  readonly id: string;
  readonly name: string;
  /** Nobody in the world, so that no person gains an owner's powers by accident. */
  readonly ownerId: string;
  readonly roles: readonly Role[];
  readonly botMember: Member;
  /** Text channels that still exist; threads are listed under them. */
  readonly channels: Channel[] = [];
  readonly members = new Map<string, Member>();
  hasBot = false;

  constructor(world: World, name: string) {
    this.#world = world;
    this.id = world.ids.nextGuild();
    this.name = name;
    this.ownerId = world.ids.next();
    this.roles = MEMBER_PERMISSIONS.map((permission) => ({ id: world.ids.next(), permission }));
    this.botMember = { roleIds: [], permissions: EVERYONE_PERMISSIONS, joinedAt: world.now() };
    world.guilds.set(this.id, this);
  }

  addChannel(name: string): Channel {
    const channel = new Channel(this.#world, { kind: 'text', name, guild: this });
    this.channels.push(channel);
    channel.announce('CREATE');
    return channel;
  }

  /** Calling it again for a member replaces their permissions. */
  addMember(person: Person, { permissions = [] }: { permissions?: readonly MemberPermission[] } = {}): void {
    this.members.set(person.id, {
      roleIds: this.roles.filter((role) => permissions.includes(role.permission)).map((role) => role.id),
      permissions: permissions.includes('Administrator') ? ALL_PERMISSIONS : EVERYONE_PERMISSIONS | bitsOf(permissions),
      joinedAt: this.#world.now(),
    });
    person.guilds.add(this);
    person.readsUntil.set(this.id, Infinity);
  }

  removeMember(person: Person): void {
    if (!this.members.delete(person.id)) return;
    person.guilds.delete(this);
    person.readsUntil.set(this.id, this.#world.sightings.count);
  }

  addBot(): void {
    if (this.hasBot) return;
    this.hasBot = true;
    this.#world.gateway.emit('GUILD_CREATE', Intent.guilds, this, () => guildCreatePayload(this.#world, this));
  }

  removeBot(): void {
    this.#world.gateway.emit('GUILD_DELETE', Intent.guilds, this, () => ({ id: this.id }));
    this.hasBot = false;
  }
}
