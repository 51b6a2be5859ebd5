import { Intent } from './gateway/intents.js';
import type { Guild } from './guild.js';
import { deleteMessage, type Message } from './message.js';
import { channelPayload } from './payloads.js';
import { bitsOf, botMay, type PermissionName } from './permissions.js';
import type { Person } from './person.js';
import type { World } from './world.js';

type Placement =
  | { kind: 'text'; name: string; guild: Guild }
  | { kind: 'thread'; name: string; parent: Channel; ownerId: string | undefined; id: string | undefined }
  | { kind: 'dm'; name: string; recipient: Person };

export class Channel {
  readonly #world: World;
  readonly id: string;
  readonly kind: 'text' | 'thread' | 'dm';
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly recipient: Person | undefined;
  readonly ownerId: string | undefined;
  /** The guild or person that can read it. */
  readonly audienceId: string;
  readonly createdAt: number;
  readonly threads: Channel[] = [];
  /** Neither ephemeral nor deleted, oldest first. */
  readonly messages: Message[] = [];
  readonly ephemerals = new Map<string, Message[]>();
  readonly threadMembers = new Set<string>();
  readonly botOverwrite = { allow: 0n, deny: 0n };
  name: string;
  archived = false;
  deleted = false;

  constructor(world: World, place: Placement) {
    const thread = place.kind === 'thread' ? place : undefined;
    this.#world = world;
    this.id = thread?.id ?? world.ids.next();
    this.kind = place.kind;
    this.name = place.name;
    this.parent = thread?.parent;
    this.guild = place.kind === 'text' ? place.guild : thread?.parent.guild;
    this.recipient = place.kind === 'dm' ? place.recipient : undefined;
    this.ownerId = thread && (thread.ownerId ?? this.guild?.ownerId);
    this.audienceId = (this.guild ?? this.recipient ?? this).id;
    this.createdAt = world.now();
    world.channels.set(this.id, this);
  }

  /** A thread started from a message takes that message's id. */
  addThread(name: string, { ownerId, id }: { ownerId?: string; id?: string } = {}): Channel {
    if (this.kind !== 'text') throw new Error('Only a text channel can hold threads');
    const thread = new Channel(this.#world, { kind: 'thread', name, parent: this, ownerId, id });
    this.threads.push(thread);
    thread.announce('CREATE');
    return thread;
  }

  denyBot(...names: PermissionName[]): void {
    this.#overwrite(this.botOverwrite.allow & ~bitsOf(names), this.botOverwrite.deny | bitsOf(names));
  }

  allowBot(...names: PermissionName[]): void {
    this.#overwrite(this.botOverwrite.allow | bitsOf(names), this.botOverwrite.deny & ~bitsOf(names));
  }

  archive(archived = true): void {
    if (this.kind !== 'thread') throw new Error('Only a thread can be archived');
    if (this.archived === archived) return;
    this.archived = archived;
    this.announce('UPDATE');
  }

  delete(): void {
    if (this.kind === 'dm') throw new Error('A DM cannot be deleted');
    if (this.deleted) return;
    for (const thread of [...this.threads]) thread.delete();
    this.deleted = true;
    this.#world.channels.delete(this.id);
    const siblings = this.parent?.threads ?? this.guild?.channels ?? [];
    siblings.splice(siblings.indexOf(this), 1);
    this.announce('DELETE');
  }

  deleteMessage(message: Message): void {
    if (message.channel !== this) throw new Error(`That message is not in ${this.name}`);
    deleteMessage(this.#world, message);
  }

  announce(what: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const isThread = this.kind === 'thread';
    if (!isThread || botMay(this, 'ViewChannel')) {
      this.#world.gateway.emit(`${isThread ? 'THREAD' : 'CHANNEL'}_${what}`, Intent.guilds, this.guild, () => ({
        ...channelPayload(this.#world, this),
        newly_created: isThread && what === 'CREATE' ? true : undefined,
      }));
    }
    this.#world.changed({ kind: 'channel', channel: this });
  }

  #overwrite(allow: bigint, deny: bigint): void {
    if (this.kind !== 'text') throw new Error('Only a text channel has permissions; a thread inherits them');
    Object.assign(this.botOverwrite, { allow, deny });
    this.announce('UPDATE');
  }
}
