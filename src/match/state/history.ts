import type { GameEvent, Move, ScriptMove, Seat } from '../../games/contract.js';
import { gameOf } from '../../games/registry.js';
import type { Frozen } from '../../lib/frozen.js';
import type { Match } from './match.js';
import { labelsOf } from './seats.js';

/** What is kept of a game besides its state: the rules' events, and the moves that a script is made from. */
export type HistoryEntry = GameEvent | { type: 'move'; audience: 'sealed'; seat: Seat | null; move: Move; talk?: true };

function movesIn(history: HistoryEntry[], names: string[]): ScriptMove[] {
  return history.flatMap((each) => {
    if (!('move' in each) || each.talk) return [];
    const { seat, move } = each;
    const [by, target] = [seat, move.target].map((who) => (typeof who === 'number' ? names[who] : undefined));
    return [{ by, do: move.do, target }];
  });
}

/**
 * A finished game as a `replay` script, or null if its choices are sealed. Early endings are off and every phase ends
 * with a `deadline`, so that pauses and a narrator's hand replay exactly.
 */
export function scriptOf(match: Frozen<Match>, history: HistoryEntry[]): string | null {
  if (match.status !== 'over') return null;
  const names = labelsOf(match);
  const { scripts } = gameOf(match.kind);
  const setUp = scripts.setUp(match.state, names);
  if (!setUp) return null;
  const played = movesIn(history, names);
  const moves = scripts.withHostMoves?.(match.state, played) ?? played;
  return `${JSON.stringify({ game: match.kind, ...setUp, moves }, null, 1)}\n`;
}
