import { Intent } from '../gateway/intents.js';
import { newChannel } from './channel.js';
import type { Guild, MemberPermission } from './model.js';
import { guildCreatePayload } from './payloads.js';
import { ALL_PERMISSIONS, bitsOf, EVERYONE_PERMISSIONS } from './permissions.js';
import type { World } from './world.js';

const MEMBER_PERMISSIONS: MemberPermission[] = ['ManageGuild', 'ManageEvents', 'Administrator'];

export function newGuild(world: World, name: string): Guild {
  const id = world.ids.nextGuild();
  const botRoleId = world.ids.next();
  const guild: Guild = {
    id,
    name,
    ownerId: world.ids.next(),
    roles: MEMBER_PERMISSIONS.map((permission) => ({ id: world.ids.next(), permission })),
    botRoleId,
    botMember: { roleIds: [botRoleId], permissions: EVERYONE_PERMISSIONS, joinedAt: world.now() },
    channels: [],
    members: new Map(),
    hasBot: false,
    available: true,

    setAvailable(available) {
      if (!available) world.gateway.emit('GUILD_DELETE', Intent.guilds, guild, () => ({ id, unavailable: true }));
      guild.available = available;
      world.gateway.emit('GUILD_CREATE', Intent.guilds, guild, () => guildCreatePayload(world, guild));
    },
    addChannel(name, variant) {
      const channel = newChannel(world, { kind: 'text', variant, name, guild, audienceId: id });
      guild.channels.push(channel);
      channel.announce('CREATE');
      return channel;
    },
    addMember(person, { permissions: held = [] } = {}) {
      guild.members.set(person.id, {
        roleIds: guild.roles.filter((role) => held.includes(role.permission)).map((role) => role.id),
        permissions: held.includes('Administrator') ? ALL_PERMISSIONS : EVERYONE_PERMISSIONS | bitsOf(held),
        joinedAt: world.now(),
      });
      person.guilds.add(guild);
      person.readsUntil.set(id, Infinity);
    },
    timeOut(person, until) {
      const member = guild.members.get(person.id);
      if (member) member.timedOutUntil = until;
    },
    removeMember(person) {
      if (!guild.members.delete(person.id)) return;
      person.guilds.delete(guild);
      person.readsUntil.set(id, world.sightings.count);
    },
    addBot() {
      if (guild.hasBot) return;
      guild.hasBot = true;
      guild.botMember.joinedAt = world.now();
      world.gateway.emit('GUILD_CREATE', Intent.guilds, guild, () => guildCreatePayload(world, guild));
    },
    removeBot() {
      world.gateway.emit('GUILD_DELETE', Intent.guilds, guild, () => ({ id }));
      guild.hasBot = false;
    },
  };
  world.guilds.set(id, guild);
  return guild;
}
