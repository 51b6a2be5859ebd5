import { at, range } from '../../lib/lists.js';
import { type Random, shuffled } from '../../lib/random.js';
import type { Arrangement, Seat } from '../contract.js';
import { startingPiles } from './equality.js';
import { placedGroups } from './placing.js';
import { allCards, planOf } from './plan.js';
import type { Cards, State } from './state.js';
import { noPromises, PRACTICE } from './state.js';

export function firstRound(options: State['options'], seating: (Cards & { seats: Seat[] })[]): State {
  const tokens = seating.flatMap(({ seats }) => seats.map(() => 0));
  const tables = seating.map((table) => {
    const piles = startingPiles(table.equality, table.seats.length);
    for (const [place, seat] of table.seats.entries()) tokens[seat] = at(piles.tokens, place);
    return { ...table, treasury: piles.treasury, payout: null, switches: [] };
  });
  const blank = (): null[] => tokens.map(() => null);
  return {
    options,
    tables,
    round: 1,
    over: false,
    tokens,
    choices: blank(),
    receipts: blank(),
    promises: noPromises(),
    quit: [],
  };
}

/** Ruling: seats are shuffled, split as evenly as possible, and dealt their piles in that order. */
export function deal(arrangement: Arrangement, random: Random): State {
  const { rounds, chart, early, reveal, scoring, practice, tables } = planOf(arrangement);
  const everyone = shuffled(range(arrangement.players), random);
  const drawn = shuffled(allCards, random);
  const groups = placedGroups(arrangement, tables.length, random) ?? arrangement.groups;
  const seating = tables.map((cards, table) => ({
    ...(cards ?? at(drawn, table % drawn.length)),
    seats: everyone.filter((seat, place) => groups?.[table]?.includes(seat) ?? place % tables.length === table),
  }));
  const state = firstRound({ rounds, chart, early, reveal, scoring }, seating);
  return practice ? { ...state, round: PRACTICE } : state;
}
