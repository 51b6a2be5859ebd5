import { LRUCache } from 'lru-cache';
import { gameOf, games } from '../games/registry.js';
import type { Frozen } from '../lib/frozen.js';
import { SECOND } from '../lib/time/units.js';
import type { Finished, Running } from '../match/state/match.js';
import { readFinished, readMatch } from '../match/state/read.js';
import type { Reported } from '../match/state/results.js';
import { giveWay } from '../runtime/give-way.js';
import { eventsOfType, type FinishedFilter, finishedData, type RunningFilter, runningData } from '../store/finished.js';
import type { Store } from '../store/store.js';
import { needsMoves } from './holders.js';
import type { StoredEvent } from './played.js';

/** Each keystroke of autocomplete, and then the command itself, goes through the same games. The size is in characters. */
const lately = new LRUCache<string, Finished>({
  maxSize: 1_500_000,
  sizeCalculation: (_, data) => data.length,
  ttl: 30 * SECOND,
  ttlAutopurge: true,
  memoMethod: readFinished,
});

export async function finishedGame(data: string): Promise<Finished> {
  await giveWay();
  return lately.memo(data);
}

/** Newest first, including games that were cut short. */
export async function* finishedGames(store: Store, filter: FinishedFilter): AsyncGenerator<Finished> {
  for await (const data of finishedData(store, filter)) yield finishedGame(data);
}

/** Those under way, of the games that have results before they end. */
export async function* runningGames(store: Store, filter: RunningFilter): AsyncGenerator<Frozen<Running>> {
  const kinds = games.flatMap(({ kind, reports }) => (reports.settled ? kind : []));
  for await (const data of runningData(store, filter, kinds)) {
    await giveWay();
    const match = readMatch(data);
    if (match.status === 'running') yield match;
  }
}

/** Those that a game's reports need, left as text for the worker to read. A running game may have moved on since. */
export async function reportedEvents(store: Store, match: Reported): Promise<StoredEvent[]> {
  await giveWay();
  const types = [...gameOf(match.kind).reports.eventTypes, ...(needsMoves(match) ? ['move'] : [])];
  return (await eventsOfType(store, match.id, types)).filter(({ seq }) => seq <= match.eventCount);
}
