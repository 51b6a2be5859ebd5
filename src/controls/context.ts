import type { Interaction, User } from 'discord.js';
import { canMakeThreads, isShutOut, lackingToPlay } from '../discord/permissions.js';
import { cleanName } from '../lib/names.js';
import type { Person } from '../match/state/match.js';
import type { Venue } from '../match/state/new-lobby.js';
import { Refusal } from '../match/state/refusal.js';
import type { Actor } from '../match/state/roles.js';
import type { ServerSettings } from '../match/state/server.js';
import type { Call } from './control.js';
import type { Words } from './words/index.js';

export function personOf(user: User, member: object | null): Person {
  let nickname: unknown = null;
  if (member && 'nickname' in member) nickname = member.nickname;
  if (member && 'nick' in member) nickname = member.nick;
  return { id: user.id, name: cleanName(typeof nickname === 'string' ? nickname : user.displayName) };
}

export function actorOf(interaction: Interaction): Actor {
  const moderates = interaction.memberPermissions?.has('ManageGuild') ? interaction.guildId : null;
  return { ...personOf(interaction.user, interaction.member), moderates };
}

/** This channel as a place to play, if the bot can play there. */
export function venueOf(interaction: Interaction, words: Words): Venue {
  const { guildId, channelId, channel, appPermissions: held } = interaction;
  if (!guildId || !channelId) throw new Refusal(words.serverOnly);
  if (!interaction.guild) throw new Refusal(words.notInvited);
  const missing = lackingToPlay(held, channel);
  if (missing.length > 0) throw new Refusal(words.setup.missing(missing.map((name) => words.setup.permissions[name])));
  if (isShutOut(held, channel)) throw new Refusal(words.setup.privateThread(String(interaction.client.user)));
  return { guildId, guildName: interaction.guild.name, channelId, threads: canMakeThreads(held, channel?.type) };
}

export function checkMayHost({ interaction, actor }: Call, { hostRoleId }: ServerSettings, words: Words): void {
  const roles = interaction.member?.roles ?? [];
  const holds = (id: string): boolean => (Array.isArray(roles) ? roles.includes(id) : roles.cache.has(id));
  if (hostRoleId && !actor.moderates && !holds(hostRoleId)) throw new Refusal(words.hostRoleOnly(`<@&${hostRoleId}>`));
}

/** A thread with no game of its own belongs to its parent's, as an economy's thread does. */
export function placesOf({ channelId, channel }: Pick<Interaction, 'channelId' | 'channel'>): string[] {
  return [channelId, channel?.isThread() ? channel.parentId : null].flatMap((id) => id ?? []);
}
