import type { Channel, Guild, Member } from './model.js';
import { bitsOf, botMay, botSees, EVERYONE_PERMISSIONS } from './permissions.js';
import type { World } from './world.js';

export const CHANNEL_TYPES = { text: 0, dm: 1, thread: 11, voice: 2, private: 12 } as const;

export const BOT_NAME = 'Invisible Hand';

export function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}

export function userPayload(world: World, id: string): object {
  const common = { id, discriminator: '0', avatar: null };
  if (id === world.botId) return { ...common, username: BOT_NAME, global_name: null, bot: true };
  // Usernames are unique and plain; the display name is what a person chose freely.
  return { ...common, username: `user${id}`, global_name: world.people.get(id)?.name ?? null };
}

const MESSAGE_CONTENT_LIMITED = 1 << 19;

export function applicationPayload(world: World): object {
  const { ownerId, team, privacyPolicyUrl, messageContent } = world.application;
  // A team’s application is owned by a user that stands for the team, and is nobody.
  const owned = ownerId && {
    owner: userPayload(world, team ? '1' : ownerId),
    team: team ? { id: '1', owner_user_id: ownerId, members: [] } : null,
  };
  return {
    id: world.botId,
    name: BOT_NAME,
    description: '',
    icon: null,
    flags: messageContent ? MESSAGE_CONTENT_LIMITED : 0,
    bot_public: true,
    privacy_policy_url: privacyPolicyUrl,
    ...owned,
  };
}

export function memberPayload({ roleIds, joinedAt, timedOutUntil }: Member): object {
  return {
    roles: roleIds,
    joined_at: isoTime(joinedAt),
    nick: null,
    avatar: null,
    deaf: false,
    communication_disabled_until: timedOutUntil === undefined ? null : isoTime(timedOutUntil),
    mute: false,
    flags: 0,
  };
}

export function memberOf(world: World, guild: Guild, id: string): Member | undefined {
  return id === world.botId ? guild.botMember : guild.members.get(id);
}

export function channelPayload(world: World, channel: Channel): object {
  const { id, name, guild, parent, recipient, botOverwrite } = channel;
  const common = {
    id,
    type: CHANNEL_TYPES[channel.variant ?? channel.kind],
    last_message_id: channel.messages.at(-1)?.id ?? null,
  };
  if (recipient) return { ...common, recipients: [userPayload(world, recipient.id)] };
  const inGuild = { ...common, name, guild_id: guild?.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const thread_metadata = {
      archived: channel.archived,
      locked: false,
      auto_archive_duration: 1440,
      archive_timestamp: isoTime(channel.createdAt),
      create_timestamp: isoTime(channel.createdAt),
    };
    const member = channel.botJoined ? { join_timestamp: isoTime(channel.createdAt), flags: 0 } : undefined;
    return { ...inGuild, member, owner_id: channel.ownerId, message_count: channel.messages.length, thread_metadata };
  }
  const overwrite = { id: world.botId, type: 1, allow: String(botOverwrite.allow), deny: String(botOverwrite.deny) };
  const voice = channel.variant === 'voice' && { bitrate: 64_000, user_limit: 0, rtc_region: null };
  return {
    ...inGuild,
    ...voice,
    position: 0,
    permission_overwrites: botOverwrite.allow || botOverwrite.deny ? [overwrite] : [],
  };
}

/** The gateway disguises a channel that the bot may not view. */
export function gatewayChannelPayload(world: World, channel: Channel): object {
  const payload = channelPayload(world, channel);
  if (channel.kind !== 'text' || botMay(channel, 'ViewChannel')) return payload;
  const overwrite = { id: channel.guild?.id, type: 0, allow: '0', deny: String(bitsOf(['ViewChannel'])) };
  return { ...payload, name: '___hidden___', flags: 1 << 17, permission_overwrites: [overwrite] };
}

export function rolePayload(id: string, name: string, permissions: bigint, position: number): object {
  return { id, name, permissions: String(permissions), position, color: 0, managed: false, mentionable: false };
}

export function guildPayload(world: World, guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: guild.ownerId,
    preferred_locale: 'en-US',
    features: [],
    emojis: [],
    stickers: [],
    roles: [
      rolePayload(guild.id, '@everyone', EVERYONE_PERMISSIONS, 0),
      ...guild.roles.map(({ id, permission }, i) => rolePayload(id, permission, bitsOf([permission]), i + 1)),
      {
        ...rolePayload(guild.botRoleId, BOT_NAME, 0n, guild.roles.length + 1),
        managed: true,
        tags: { bot_id: world.botId },
      },
    ],
  };
}

export function guildCreatePayload(world: World, guild: Guild): object {
  const threads = guild.channels.flatMap((it) => it.threads).filter((it) => !it.archived && botSees(it));
  return {
    ...guildPayload(world, guild),
    unavailable: false,
    joined_at: isoTime(guild.botMember.joinedAt),
    member_count: guild.members.size + 1,
    // Without the presences intent Discord lists only the bot itself.
    members: [{ ...memberPayload(guild.botMember), user: userPayload(world, world.botId) }],
    channels: guild.channels.map((channel) => gatewayChannelPayload(world, channel)),
    threads: threads.map((thread) => channelPayload(world, thread)),
  };
}
