import { type Interaction, InteractionContextType, SlashCommandBuilder, type User } from 'discord.js';
import { canMakeThreads, lackingToPlay } from '../discord/permissions.js';
import type { Actor } from '../runtime/draft.js';
import type { Person } from '../runtime/match.js';
import type { Venue } from '../runtime/open-lobby.js';
import { Refusal } from '../runtime/refusal.js';
import type { ServerSettings } from '../runtime/servers.js';
import { cleanName } from '../runtime/text.js';
import { gameIn } from '../store/games.js';
import type { Call, CommandCall } from './command.js';
import type { Words } from './words/index.js';

export function slash(name: string, description: string, alsoInDms = false): SlashCommandBuilder {
  const contexts = [InteractionContextType.Guild, ...(alsoInDms ? [InteractionContextType.BotDM] : [])];
  return new SlashCommandBuilder().setName(name).setDescription(description).setContexts(contexts);
}

function personOf(user: User, member: object | null): Person {
  let nickname: unknown = null;
  if (member && 'nickname' in member) nickname = member.nickname;
  if (member && 'nick' in member) nickname = member.nick;
  return { id: user.id, name: cleanName(typeof nickname === 'string' ? nickname : user.displayName) };
}

export function actorOf(interaction: Interaction): Actor {
  const moderates = interaction.memberPermissions?.has('ManageGuild') ? interaction.guildId : null;
  return { ...personOf(interaction.user, interaction.member), moderates };
}

export function personOption({ interaction, words }: CommandCall, name: string): Person | undefined {
  const user = interaction.options.getUser(name);
  if (!user) return undefined;
  const member = interaction.options.getMember(name);
  if (user.bot || !member) throw new Refusal(words.notAMember);
  return personOf(user, member);
}

/** This channel as a place to play, if the bot can play there. */
export function venueOf(interaction: Interaction, words: Words): Venue {
  const { guildId, channelId, channel, appPermissions: held } = interaction;
  if (!guildId || !channelId) throw new Refusal(words.serverOnly);
  if (!interaction.guild) throw new Refusal(words.notInvited);
  const missing = lackingToPlay(held, channel?.isThread() ?? false);
  if (missing.length > 0) throw new Refusal(words.setup.missing(missing.map((name) => words.setup.permissions[name])));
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

export async function gameHere({ runtime, interaction, words }: CommandCall<Interaction>): Promise<string> {
  const gameId = await gameIn(runtime.store, placesOf(interaction));
  if (gameId === null) throw new Refusal(words.noGameHere);
  return gameId;
}
