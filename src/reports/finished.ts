import { z } from 'zod';
import type { GameEvent } from '../games/contract.js';
import { gameOf } from '../games/registry.js';
import type { Played, Score } from '../games/reports.js';
import { zonedAt } from '../lib/time/calendar.js';
import type { HistoryEntry } from '../match/state/history.js';
import type { Finished } from '../match/state/match.js';
import { readFinished } from '../match/state/read.js';
import { labelsOf } from '../match/state/seats.js';
import { readStored } from '../match/state/stored.js';
import { giveWay } from '../runtime/give-way.js';
import { eventsOfType, type FinishedFilter, finishedData } from '../store/finished.js';
import type { Store } from '../store/store.js';
import { holdingOf, needsMoves } from './holders.js';

/** Newest first, including games that were cut short. */
export async function* finishedGames(store: Store, filter: FinishedFilter): AsyncGenerator<Finished> {
  for await (const data of finishedData(store, filter)) {
    await giveWay();
    const match = readFinished(data);
    await giveWay();
    yield match;
  }
}

/** The day it ended where it was played, as 2030-01-07. */
export function endDate({ endedAt, zone }: Finished): string {
  return zonedAt(endedAt, zone).toPlainDate().toString();
}

const storedEvent = z.object({ event: z.custom<HistoryEntry>((event) => typeof event === 'object') });

export async function playedOf(store: Store, match: Finished): Promise<Played<unknown, GameEvent>> {
  const types = [...gameOf(match.kind).reports.eventTypes, ...(needsMoves(match) ? ['move'] : [])];
  await giveWay();
  const stored = await eventsOfType(store, match.id, types);
  await giveWay();
  const history = stored.map(({ seq, data }) => ({ ...readStored(storedEvent, data).event, seq }));
  await giveWay();
  return {
    state: match.state,
    events: history.filter((entry) => !('move' in entry)),
    ...holdingOf(
      match,
      history.filter((entry) => 'move' in entry),
    ),
    names: labelsOf(match),
    computers: match.seats.flatMap(({ computer }, seat) => (computer === null ? [] : [seat])),
  };
}

export function wins(scores: Score[]): number {
  return scores.filter(({ outcome }) => outcome === 'won').length;
}
