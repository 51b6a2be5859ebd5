import { type AutocompleteInteraction, ChannelType, type Interaction } from 'discord.js';
import { gameOf } from '../../games/registry.js';
import { MENU_SIZE } from '../../lib/card.js';
import { fits, type Suggestion } from '../../lib/suggestions.js';
import { formatTimeOfDay, minutesAt } from '../../lib/time/calendar.js';
import type { Finished } from '../../match/state/match.js';
import { Refusal } from '../../match/state/refusal.js';
import { hasSheets, type Reported } from '../../match/state/results.js';
import { peopleOf } from '../../match/state/seats.js';
import type { ServerSettings } from '../../match/state/server.js';
import { finishedGame, finishedGames, runningGames } from '../../reports/finished.js';
import { endDate } from '../../reports/played.js';
import { words } from '../../reports/words/index.js';
import { clubIn } from '../../store/clubs.js';
import { lastOfEachSeason, overviewsIn } from '../../store/finished.js';
import type { Store } from '../../store/store.js';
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
export function maySeeGame(interaction: Interaction, match: Reported): boolean {
  const tookPart = peopleOf(match).has(interaction.user.id);
  const sees = seesChannel(interaction, match.channelId, tookPart);
  if (sees !== null) return sees;
  if (tookPart || interaction.memberPermissions?.has('Administrator')) return true;
  return match.club !== null && seesChannel(interaction, match.club.home, false) === true;
}

/** Judged by the club's channel, where its table is posted, and by its last game if that channel is gone. */
function maySeeSeason(interaction: Interaction, last: Reported): boolean {
  const tookPart = peopleOf(last).has(interaction.user.id);
  return seesChannel(interaction, last.club?.home ?? '', tookPart) ?? maySeeGame(interaction, last);
}

/** Autocomplete has about a second to answer. */
const GAMES_SEARCHED = 300;
const SEASONS_SEARCHED = 100;

export interface Asking<I extends Interaction = Interaction> extends Call<I> {
  server: ServerSettings;
}

/** Those that have settled a round come first, and then the finished ones, newest first. */
async function* gamesOf(store: Store, filter: { guildId: string; id?: string }): AsyncGenerator<Reported> {
  for await (const match of runningGames(store, filter)) if (hasSheets(match)) yield match;
  yield* finishedGames(store, filter);
}

/** A channel's games include the tables that were started from it, by a lobby or by its club. */
async function* gamesIn(store: Store, guildId: string, place: string): AsyncGenerator<Reported> {
  const clubId = (await clubIn(store, [place]))?.id;
  for (const filter of [{ place }, ...(clubId ? [{ clubId }] : [])]) {
    for await (const match of runningGames(store, { guildId, ...filter })) if (hasSheets(match)) yield match;
  }
  const overviews = await overviewsIn(store, guildId, place);
  for await (const match of finishedGames(store, { guildId, naming: [place, ...overviews] })) {
    const { channelId, club, parent } = match;
    if (channelId === place || club?.home === place || (parent && overviews.includes(parent.id))) yield match;
  }
}

/**
 * The game with this id. With none it is this thread's, or this channel's, or else the latest to finish. A hidden game
 * is refused as a missing one is.
 */
export async function chosenGame(
  { runtime: { store }, interaction, server }: Asking,
  id: string | null,
): Promise<Reported> {
  const guildId = interaction.guildId ?? '';
  const searches =
    id === null
      ? [
          ...placesOf(interaction).map((place) => gamesIn(store, guildId, place)),
          finishedGames(store, { guildId }),
          gamesOf(store, { guildId }),
        ]
      : [gamesOf(store, { guildId, id })];
  for (const search of searches) {
    for await (const match of search) if (maySeeGame(interaction, match)) return match;
  }
  const { lookUp } = words[server.language];
  throw new Refusal(id === null ? lookUp.noGames : lookUp.noSuchGame);
}

/** The game and the finished tables that were started with it, in their order. */
export async function tablesWith({ runtime, interaction }: Asking, match: Reported): Promise<Reported[]> {
  const { guildId, parent, club } = match;
  if (match.status === 'running' || !(parent || club)) return [match];
  const tables: Finished[] = [match];
  const filter = parent ? { guildId, naming: [parent.id] } : { guildId, clubId: club?.id };
  for await (const other of finishedGames(runtime.store, filter)) {
    const together = parent ? other.parent?.id === parent.id : other.club?.week === club?.week;
    if (together && other.id !== match.id && maySeeGame(interaction, other)) tables.push(other);
  }
  return tables.sort((a, b) => (a.parent?.table ?? 0) - (b.parent?.table ?? 0) || a.id.localeCompare(b.id));
}

/** Each term's game that is under way, and each season's last: this channel's first, then its parent's, then the newest. */
async function visibleSeasons({ runtime: { store }, interaction }: Asking): Promise<Reported[]> {
  const guildId = interaction.guildId ?? '';
  const found: Reported[] = [];
  for await (const match of runningGames(store, { guildId, clubId: { not: null } })) {
    if (match.club?.calendar) found.push(match);
  }
  for (const data of await lastOfEachSeason(store, guildId, SEASONS_SEARCHED)) found.push(await finishedGame(data));
  const seasons = found.filter((last) => maySeeSeason(interaction, last));
  const here = placesOf(interaction).flatMap((place) => seasons.filter(({ club }) => club?.home === place));
  return [...new Set([...here, ...seasons])];
}

/** A season, by its last game. That is running if the season is a term of rounds that is under way. */
export async function chosenSeason(call: Asking, id: string | null): Promise<{ id: string; last: Reported }> {
  const last = (await visibleSeasons(call)).find(({ club }) => id === null || club?.id === id);
  if (last?.club) return { id: last.club.id, last };
  const { lookUp } = words[call.server.language];
  throw new Refusal(id === null ? lookUp.noSeasons : lookUp.noSuchSeason);
}

export async function suggestResults(call: Asking<AutocompleteInteraction>): Promise<Suggestion[]> {
  const { runtime, interaction, server } = call;
  const { lookUp } = words[server.language];
  const focused = interaction.options.getFocused(true);
  const title = ({ kind }: Reported): string => gameOf(kind).wording.about(server.language).title;
  const channel = (id = ''): string => interaction.guild?.channels.cache.get(id)?.name ?? lookUp.closedChannel;
  const found: Suggestion[] = [];
  const date = (match: Reported): string => (match.status === 'over' ? endDate(match) : lookUp.now);
  const offer = (match: Reported, name: string, value = ''): void => {
    const time = match.status === 'over' ? match.endedAt : match.phase.openedAt;
    const suggestion = { name, value, detail: formatTimeOfDay(minutesAt(time, match.zone)) };
    if (fits(suggestion, focused.value)) found.push(suggestion);
  };

  if (focused.name === 'season') {
    for (const last of await visibleSeasons(call)) {
      const [game, home] = [title(last), channel(last.club?.home)];
      offer(
        last,
        last.status === 'over' ? lookUp.season(endDate(last), game, home) : lookUp.term(game, home),
        last.club?.id,
      );
    }
    return found;
  }
  let searched = 0;
  for await (const match of gamesOf(runtime.store, { guildId: interaction.guildId ?? '' })) {
    if (maySeeGame(interaction, match)) {
      offer(match, lookUp.game(date(match), title(match), match.seats.length, channel(match.channelId)), match.id);
    }
    if (found.length === MENU_SIZE || ++searched === GAMES_SEARCHED) break;
  }
  return found;
}
