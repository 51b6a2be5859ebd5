import { type Channel, ChannelType, type Client, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';

const ALWAYS = ['ViewChannel', 'ReadMessageHistory'] as const;

/** Read Message History is required: without it the search that prevents double posts finds nothing, silently. */
const REQUIRED = [...ALWAYS, 'SendMessages'] as const;
const REQUIRED_IN_THREADS = [...ALWAYS, 'SendMessagesInThreads'] as const;
/** Without Connect, a voice channel's chat has no history to search either. */
const REQUIRED_IN_VOICE = [...REQUIRED, 'Connect'] as const;
const FOR_THREADS = ['CreatePublicThreads', 'SendMessagesInThreads'] as const;
export const OPTIONAL = ['AttachFiles', ...FOR_THREADS] as const;

export type Permission = (typeof REQUIRED_IN_VOICE | typeof OPTIONAL)[number];

type Held = Readonly<PermissionsBitField>;

export function lacking(held: Held, wanted: readonly Permission[]): Permission[] {
  return wanted.filter((name) => !held.has(name));
}

export function lackingToPlay(held: Held, channel: Channel | null): Permission[] {
  if (channel?.isThread()) return lacking(held, REQUIRED_IN_THREADS);
  return lacking(held, channel?.isVoiceBased() ? REQUIRED_IN_VOICE : REQUIRED);
}

/** Commands arrive from a private thread that the bot is not in, and its permissions there look fine. */
export function isShutOut(held: Held, channel: Channel | null): boolean {
  return channel?.type === ChannelType.PrivateThread && !channel.joined && !held.has('ManageThreads');
}

export function canMakeThreads(held: Held, type: ChannelType | undefined): boolean {
  return type === ChannelType.GuildText && lacking(held, FOR_THREADS).length === 0;
}

/** The bot's permissions in a server's channel, as far as this process has heard of them. */
export function heldIn(client: Client, channelId: string): { held: Held; channel: Channel } | null {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased()) return null;
  const { me } = channel.guild.members;
  const held = me && channel.permissionsFor(me);
  return held ? { held, channel } : null;
}

export function knownToLack(client: Client, channelId: string): boolean {
  const known = heldIn(client, channelId);
  return known !== null && lackingToPlay(known.held, known.channel).length > 0;
}

export function inviteLink(applicationId: string): string {
  const bits = [...REQUIRED, ...OPTIONAL].reduce((all, name) => all | PermissionFlagsBits[name], 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits}`;
}
