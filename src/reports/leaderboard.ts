import { PAR } from '../games/reports.js';
import { type Card, paragraphs } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { at } from '../lib/lists.js';
import { distinctNames } from '../lib/names.js';
import { fitted } from '../lib/pages.js';
import { literal } from '../lib/text.js';
import { DAY } from '../lib/time/units.js';
import type { ServerSettings } from '../match/state/server.js';
import type { Runtime } from '../runtime/runtime.js';
import { type Tally, talliesSince } from '../store/results.js';
import { words } from './words/index.js';

const DAYS = 90;
/** With fewer, one lucky game would top the table. */
const LEAST_GAMES = 3;
const MOST_ROWS = 20;

type Place = Tally & { average: number; rank: number };

/** By points a game, so that playing more is no way up. Equal averages share a rank. */
function placesOf(tallies: Tally[]): Place[] {
  const ordered = tallies
    .filter(({ games }) => games >= LEAST_GAMES)
    .map((tally) => ({ ...tally, average: Math.round(tally.points / tally.games) }))
    .sort((a, b) => b.average - a.average || b.games - a.games || a.userId.localeCompare(b.userId));
  const ranks = new Map(ordered.map(({ average }, index) => [average, index + 1] as const).reverse());
  return ordered.map((each) => ({ ...each, rank: ranks.get(each.average) ?? 0 }));
}

function rowsOf(places: Place[], language: Language): string[] {
  const names = distinctNames(places.map(({ name }) => name));
  return places.map(({ rank, average, games, wins }, index) =>
    words[language].season.row(rank, literal(at(names, index)), average, games, wins),
  );
}

/** The same for everybody, but that the reader is shown their own row, or how far they are from having one. */
export async function leaderboardCard(
  runtime: Runtime,
  guildId: string,
  readerId: string,
  { language, keepDays }: Pick<ServerSettings, 'language' | 'keepDays'>,
): Promise<Card> {
  const text = words[language].server;
  const days = Math.min(DAYS, keepDays);
  const since = runtime.now() - days * DAY;
  const tallies = await talliesSince(runtime.store, guildId, since);
  const places = placesOf(tallies);
  const played = tallies.find(({ userId }) => userId === readerId)?.games ?? 0;
  return fitted(MOST_ROWS, (rows) => {
    const shown = places.filter(({ userId }, index) => index < rows || userId === readerId);
    const rest = places.length - shown.length;
    const lines = paragraphs(
      [text.heading(days)],
      places.length > 0 ? [...rowsOf(shown, language), ...(rest > 0 ? [text.more(rest)] : [])] : [text.nobody],
      played < LEAST_GAMES ? [text.toGo(LEAST_GAMES - played)] : [],
      [words[language].season.scoring, text.points(PAR), text.whatCounts(LEAST_GAMES)],
    );
    return { title: text.title, lines, tone: 'ending' };
  });
}
