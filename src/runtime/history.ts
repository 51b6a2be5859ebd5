import { z } from 'zod';
import type { ScriptMove } from '../games/contract.js';
import { gameOf } from '../games/registry.js';
import { eventsOf } from '../store/games.js';
import type { Store } from '../store/store.js';
import type { Happening } from './draft.js';
import type { Match } from './match.js';
import { labelsOf } from './stage.js';
import { readStored } from './stored.js';

const happening = z.object({
  event: z.looseObject({ type: z.string(), audience: z.enum(['everyone', 'afterwards', 'sealed']) }),
});

export async function happeningsOf(store: Store, gameId: string): Promise<Happening[]> {
  return (await eventsOf(store, gameId)).map((data) => readStored(happening, data).event);
}

export function movesIn(happenings: Happening[], names: string[]): (ScriptMove & { seat: number | null })[] {
  return happenings.flatMap((each) => {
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
export function scriptOf(match: Match, happenings: Happening[]): string | null {
  const names = labelsOf(match);
  const setUp = gameOf(match.kind).scripts.setUp(match.state, names);
  if (match.status !== 'over' || !setUp) return null;
  const moves = movesIn(happenings, names).map(({ seat: _, ...move }) => move);
  return `${JSON.stringify({ game: match.kind, ...setUp, moves }, null, 1)}\n`;
}
