import { at, best, range } from '../../lib/lists.js';
import { type Random, shuffled } from '../../lib/random.js';
import type { Arrangement, Seat } from '../contract.js';
import type { Game } from '../game.js';
import { MAX_TABLE, MIN_TABLE, planOf } from './plan.js';
import { type State, tableIndex } from './state.js';
import { economyName, words } from './words/index.js';

export const groups: Game<State>['groups'] = {
  names: (arrangement, language) =>
    planOf(arrangement).tables.map((cards, table) =>
      cards ? economyName(cards, table, language) : words[language].economy(table + 1),
    ),
  of: tableIndex,
};

/**
 * Null if the host placed nobody. Ruling: the rest fill the smallest economies by lot, and then as few as possible are
 * moved to keep each within its size. The lot is not the one that deals the piles, which it would give away.
 */
export function placedGroups({ players, placed = [] }: Arrangement, count: number, random: Random): Seat[][] | null {
  if (placed.every((table) => table === undefined)) return null;
  const lot = shuffled(range(players), random);
  const tables = range(count).map((table) => lot.filter((seat) => placed[seat] === table));
  const smallest = (): Seat[] =>
    at(
      best(tables, ({ length }) => -length),
      0,
    );
  const largest = (): Seat[] =>
    at(
      best(tables, ({ length }) => length),
      0,
    );
  for (const seat of lot.filter((each) => (placed[each] ?? count) >= count)) smallest().push(seat);
  const misfit = (): boolean => smallest().length < MIN_TABLE || largest().length > MAX_TABLE;
  while (misfit() && largest().length > smallest().length + 1) smallest().push(...largest().splice(-1));
  return tables;
}
