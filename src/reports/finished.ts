import { gameOf } from '../games/registry.js';
import type { Finished } from '../match/state/match.js';
import { readFinished } from '../match/state/read.js';
import { giveWay } from '../runtime/give-way.js';
import { eventsOfType, type FinishedFilter, finishedData } from '../store/finished.js';
import type { Store } from '../store/store.js';
import { needsMoves } from './holders.js';
import type { StoredEvent } from './played.js';

/** Newest first, including games that were cut short. */
export async function* finishedGames(store: Store, filter: FinishedFilter): AsyncGenerator<Finished> {
  for await (const data of finishedData(store, filter)) {
    await giveWay();
    yield readFinished(data);
  }
}

/** Those that a game's reports need, left as text for the worker to read. */
export function reportedEvents(store: Store, match: Finished): Promise<StoredEvent[]> {
  const types = [...gameOf(match.kind).reports.eventTypes, ...(needsMoves(match) ? ['move'] : [])];
  return eventsOfType(store, match.id, types);
}
