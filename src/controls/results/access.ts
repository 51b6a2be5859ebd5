import { ChannelType, type Interaction } from 'discord.js';
import type { Finished } from '../../match/state/match.js';
import { peopleOf } from '../../match/state/seats.js';

/** Null when the bot no longer knows the channel: it was deleted, or is an archived thread. */
function seesChannel(interaction: Interaction, channelId: string, tookPart: boolean): boolean | null {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = interaction.guild.channels.cache.get(channelId);
  if (!channel) return null;
  const held = channel.permissionsFor(interaction.member);
  if (!held?.has('ViewChannel')) return false;
  // Who is in a private thread is not known without asking Discord, but its players were.
  return channel.type !== ChannelType.PrivateThread || tookPart || held.has('ManageThreads');
}

/** A game whose channel is gone stays open to those who took part, to its club's channel and to administrators. */
export function maySeeGame(interaction: Interaction, match: Finished): boolean {
  const tookPart = peopleOf(match).has(interaction.user.id);
  const sees = seesChannel(interaction, match.channelId, tookPart);
  if (sees !== null) return sees;
  if (tookPart || interaction.memberPermissions?.has('Administrator')) return true;
  return match.club !== null && seesChannel(interaction, match.club.home, false) === true;
}

/** Judged by the club's channel, where its table is posted, and by its last game if that channel is gone. */
export function maySeeSeason(interaction: Interaction, last: Finished): boolean {
  const tookPart = peopleOf(last).has(interaction.user.id);
  return seesChannel(interaction, last.club?.home ?? '', tookPart) ?? maySeeGame(interaction, last);
}
