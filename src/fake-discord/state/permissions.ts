const BITS = {
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  AddReactions: 6n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  Connect: 20n,
  UseApplicationCommands: 31n,
  ManageEvents: 33n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  SendMessagesInThreads: 38n,
  PinMessages: 51n,
} as const;

export type PermissionName = keyof typeof BITS;

export function bitsOf(names: readonly PermissionName[]): bigint {
  return names.reduce((bits, name) => bits | (1n << BITS[name]), 0n);
}

export const ALL_PERMISSIONS = (1n << 53n) - 1n;

// MentionEveryone is included so that a careless "@everyone" shows up as a ping.
export const EVERYONE_PERMISSIONS = bitsOf([
  'AddReactions',
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'Connect',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
]);

const DM_PERMISSIONS = bitsOf(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory']);

interface Place {
  guild?: { hasBot: boolean };
  parent?: Place;
  botOverwrite: { allow: bigint; deny: bigint };
}

export function botPermissions(channel: Place): bigint {
  if (!channel.guild) return DM_PERMISSIONS;
  if (!channel.guild.hasBot) return 0n;
  const { allow, deny } = (channel.parent ?? channel).botOverwrite;
  const bits = (EVERYONE_PERMISSIONS & ~deny) | allow;
  return bits & (1n << BITS.ViewChannel) ? bits : 0n;
}

export function botMay(channel: Place, name: PermissionName): boolean {
  return (botPermissions(channel) & (1n << BITS[name])) !== 0n;
}

/** No bit stands for being in a private thread, so the bot's permissions look fine from outside one. */
export function botSees(channel: Place & { variant?: string; botJoined: boolean }): boolean {
  const shutOut = channel.variant === 'private' && !channel.botJoined && !botMay(channel, 'ManageThreads');
  return !shutOut && botMay(channel, 'ViewChannel');
}

export function botReadsHistory(channel: Place & { variant?: string }): boolean {
  return botMay(channel, 'ReadMessageHistory') && (channel.variant !== 'voice' || botMay(channel, 'Connect'));
}
