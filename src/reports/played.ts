import { z } from 'zod';
import type { GameEvent } from '../games/contract.js';
import type { Played, Score } from '../games/reports.js';
import { zonedAt } from '../lib/time/calendar.js';
import type { HistoryEntry } from '../match/state/history.js';
import type { Finished } from '../match/state/match.js';
import type { Reported } from '../match/state/results.js';
import { handoversOf, labelsOf } from '../match/state/seats.js';
import { readStored } from '../match/state/stored.js';
import { holdingOf } from './holders.js';

/** The day it ended where it was played, as 2030-01-07. */
export function endDate({ endedAt, zone }: Finished): string {
  return zonedAt(endedAt, zone).toPlainDate().toString();
}

const storedEvent = z.object({ event: z.custom<HistoryEntry>((event) => typeof event === 'object') });

export interface StoredEvent {
  seq: number;
  data: string;
}

export function readEvent(data: string): HistoryEntry {
  return readStored(storedEvent, data).event;
}

export function playedOf(match: Reported, events: StoredEvent[]): Played<unknown, GameEvent> {
  const history = events.map(({ seq, data }) => ({ ...readEvent(data), seq }));
  return {
    state: match.state,
    events: history.filter((entry) => !('move' in entry)),
    ...holdingOf(
      match,
      history.filter((entry) => 'move' in entry).filter(({ talk }) => !talk),
    ),
    names: labelsOf(match),
    handovers: handoversOf(match),
    computers: match.seats.flatMap(({ computer }, seat) => (computer === null ? [] : [seat])),
  };
}

export function wins(scores: Score[]): number {
  return scores.filter(({ outcome }) => outcome === 'won').length;
}
