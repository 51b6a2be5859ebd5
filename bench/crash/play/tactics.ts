import { at } from '../../../src/lib/lists.js';
import type { Dice } from '../dice.js';
import { type Move, numberOf } from '../reading.js';

/** High enough that a cartel soon agrees and a day soon has a majority, and low enough that minds get changed. */
const CONFORMITY = 0.75;

/** The table's suspect stands for all the talk that real players would have had. */
export function followTheTable<T extends Move>(moves: T[], phase: string, dice: Dice): T {
  const named = moves.filter(({ target }) => target !== undefined);
  if (named.length === 0 || !dice.chance(CONFORMITY)) return dice.pick(moves);
  return at(named, numberOf(phase) % 2 === 0 ? 0 : named.length - 1);
}

/** The first two on the board get as many votes as each other, and an odd one out passes. */
export function splitTheVote(board: Move[], voter: string): Move {
  const living = board.flatMap(({ target }) => target ?? []);
  const place = living.indexOf(voter);
  if (place === living.length - 1 && living.length % 2 === 1) return { verb: 'pass' };
  return { verb: 'vote', target: at(living, (place + 1) % 2) };
}
