import { setImmediate as nextTurn } from 'node:timers/promises';
import { gameOf } from '../games/registry.js';
import { zonedAt } from '../lib/time/calendar.js';
import { type Match, readMatch } from '../match/state/match.js';
import { type FinishedFilter, finishedData } from '../store/finished.js';
import type { Store } from '../store/store.js';

/** Newest first, including games that were cut short. Clicks get a turn between games. */
export async function* finishedGames(store: Store, filter: FinishedFilter): AsyncGenerator<Match> {
  for await (const data of finishedData(store, filter)) {
    yield readMatch(data);
    await nextTurn();
  }
}

/** Whether the rules ended it, rather than a host or a fault. */
export function wasPlayedOut(match: Match): boolean {
  return match.status === 'over' && gameOf(match.kind).rules.phase(match.state) === null;
}

/** The day it ended where it was played, as 2030-01-07. */
export function endDate({ endedAt, zone }: Match): string {
  return zonedAt(endedAt ?? 0, zone)
    .toPlainDate()
    .toString();
}
