import { type AutocompleteInteraction, ChannelType, type Interaction } from 'discord.js';
import { gameOf } from '../../games/registry.js';
import { MENU_SIZE } from '../../lib/card.js';
import { fits, type Suggestion } from '../../lib/suggestions.js';
import { formatTimeOfDay, minutesAt } from '../../lib/time/calendar.js';
import type { Finished } from '../../match/state/match.js';
import { readFinished } from '../../match/state/read.js';
import { Refusal } from '../../match/state/refusal.js';
import { peopleOf } from '../../match/state/seats.js';
import type { ServerSettings } from '../../match/state/server.js';
import { finishedGames } from '../../reports/finished.js';
import { endDate } from '../../reports/played.js';
import { words } from '../../reports/words/index.js';
import { lastOfEachSeason } from '../../store/finished.js';
import { placesOf } from '../context.js';
import type { Call } from '../control.js';

/** Null when the bot no longer knows the channel: it was deleted, or is an archived thread. */
export function seesChannel(interaction: Interaction, channelId: string, tookPart: boolean): boolean | null {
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
function maySeeSeason(interaction: Interaction, last: Finished): boolean {
  const tookPart = peopleOf(last).has(interaction.user.id);
  return seesChannel(interaction, last.club?.home ?? '', tookPart) ?? maySeeGame(interaction, last);
}

/** Autocomplete has about a second to answer. */
const GAMES_SEARCHED = 300;
const SEASONS_SEARCHED = 100;

export interface Asking<I extends Interaction = Interaction> extends Call<I> {
  server: ServerSettings;
}

/** The game with this id or, with none, the latest that is `suitable`. A hidden game is refused as a missing one is. */
export async function chosenGame(
  { runtime, interaction, server }: Asking,
  id: string | null,
  suitable: (match: Finished) => boolean = () => true,
): Promise<Finished> {
  for await (const match of finishedGames(runtime.store, { guildId: interaction.guildId ?? '', id: id ?? undefined })) {
    if (maySeeGame(interaction, match) && (id !== null || suitable(match))) return match;
  }
  const { lookUp } = words[server.language];
  throw new Refusal(id === null ? lookUp.noGames : lookUp.noSuchGame);
}

/** Each season's last game: this channel's first, then its parent's, then the newest. */
async function visibleSeasons({ runtime, interaction }: Asking): Promise<Finished[]> {
  const stored = await lastOfEachSeason(runtime.store, interaction.guildId ?? '', SEASONS_SEARCHED);
  const seasons = stored.map(readFinished).filter((last) => maySeeSeason(interaction, last));
  const here = placesOf(interaction).flatMap((place) => seasons.filter(({ club }) => club?.home === place));
  return [...new Set([...here, ...seasons])];
}

export async function chosenSeason(call: Asking, id: string | null): Promise<string> {
  const found = (await visibleSeasons(call)).find(({ club }) => id === null || club?.id === id)?.club;
  if (found) return found.id;
  const { lookUp } = words[call.server.language];
  throw new Refusal(id === null ? lookUp.noSeasons : lookUp.noSuchSeason);
}

export async function suggestResults(call: Asking<AutocompleteInteraction>): Promise<Suggestion[]> {
  const { runtime, interaction, server } = call;
  const { lookUp } = words[server.language];
  const focused = interaction.options.getFocused(true);
  const title = ({ kind }: Finished): string => gameOf(kind).wording.about(server.language).title;
  const channel = (id = ''): string => interaction.guild?.channels.cache.get(id)?.name ?? lookUp.closedChannel;
  const found: Suggestion[] = [];
  const offer = ({ endedAt, zone }: Finished, name: string, value = ''): void => {
    const suggestion = { name, value, detail: formatTimeOfDay(minutesAt(endedAt, zone)) };
    if (fits(suggestion, focused.value)) found.push(suggestion);
  };

  if (focused.name === 'season') {
    for (const last of await visibleSeasons(call)) {
      offer(last, lookUp.season(endDate(last), title(last), channel(last.club?.home)), last.club?.id);
    }
    return found;
  }
  let searched = 0;
  for await (const match of finishedGames(runtime.store, { guildId: interaction.guildId ?? '' })) {
    if (maySeeGame(interaction, match)) {
      offer(match, lookUp.game(endDate(match), title(match), match.seats.length, channel(match.channelId)), match.id);
    }
    if (found.length === MENU_SIZE || ++searched === GAMES_SEARCHED) break;
  }
  return found;
}
