import { gameOf } from '../../games/registry.js';
import type { Score } from '../../games/reports.js';
import type { Frozen } from '../../lib/frozen.js';
import type { Finished, Running } from './match.js';

export type KindScore = Score & { kind: string };

/** Whether the rules ended it, rather than a host or a fault. */
export function wasPlayedOut(match: Finished): boolean {
  return gameOf(match.kind).rules.phase(match.state) === null;
}

/** A game that results can be asked of. */
export type Reported = Finished | Frozen<Running>;

export function settledRounds({ kind, state }: Frozen<Running>): number {
  return gameOf(kind).reports.settled?.(state) ?? 0;
}

export function hasSheets(match: Reported): boolean {
  return match.status === 'over' ? wasPlayedOut(match) : settledRounds(match) > 0;
}

/** A score for every seat, or none at all for a game cut short. */
export function scoresOf(match: Finished): KindScore[] {
  const scores = wasPlayedOut(match) ? gameOf(match.kind).reports.scores(match.state) : [];
  return scores.map((score) => ({ ...score, kind: match.kind }));
}

/**
 * Whether it counts in the server's table: not if a role was chosen, or most seats were computers'. Seats are counted
 * as they ended, so one that a computer took over is a computer's.
 */
export function isRanked({ seats, alone }: Finished): boolean {
  return alone?.role === undefined && seats.filter(({ computer }) => computer !== null).length <= seats.length / 2;
}
