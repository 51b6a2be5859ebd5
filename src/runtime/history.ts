import { z } from 'zod';
import type { ScriptMove } from '../games/contract.js';
import { gameOf } from '../games/registry.js';
import { labelsOf } from '../match/cards/render-context.js';
import type { HistoryEntry } from '../match/play/draft.js';
import type { Match } from '../match/state/match.js';
import { readStored } from '../match/state/stored.js';
import { eventsOf } from '../store/games.js';
import type { Store } from '../store/store.js';

const historyEntry = z.object({
  event: z.looseObject({ type: z.string(), audience: z.enum(['everyone', 'afterwards', 'sealed']) }),
});

export async function historyOf(store: Store, gameId: string): Promise<HistoryEntry[]> {
  return (await eventsOf(store, gameId)).map((data) => readStored(historyEntry, data).event);
}

export function movesIn(history: HistoryEntry[], names: string[]): (ScriptMove & { seat: number | null })[] {
  return history.flatMap((each) => {
    if (!('move' in each)) return [];
    const { seat, move } = each;
    const [by, target] = [seat, move.target].map((who) => (typeof who === 'number' ? names[who] : undefined));
    return [{ seat, by, do: move.do, target }];
  });
}

/**
 * A finished game as a `replay` script, or null if its choices are sealed. Early endings are off and every phase ends
 * with a `deadline`, so that pauses and a narrator's hand replay exactly.
 */
export function scriptOf(match: Match, history: HistoryEntry[]): string | null {
  const names = labelsOf(match);
  const setUp = gameOf(match.kind).scripts.setUp(match.state, names);
  if (match.status !== 'over' || !setUp) return null;
  const moves = movesIn(history, names).map(({ seat: _, ...move }) => move);
  return `${JSON.stringify({ game: match.kind, ...setUp, moves }, null, 1)}\n`;
}
