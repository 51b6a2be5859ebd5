import { at, range } from '../../../lib/lists.js';
import { type Random, shuffled } from '../../../lib/random.js';
import { type Industry, type Options, type Role, type State, trades } from './state.js';

export const MIN_PLAYERS = 6;
export const MAX_PLAYERS = 10;

/** Ruling: one Council, and a third of the seats, rounded down, in the cartel. */
export function cartelSize(players: number): number {
  return Math.floor(players / 3);
}

export function dealRoles(players: number, random: Random): Role[] {
  const size = cartelSize(players);
  const deck = Array.from({ length: players }, (_, at): Role => {
    if (at < size) return 'cartel';
    return at === size ? 'council' : 'entrepreneur';
  });
  return shuffled(deck, random);
}

/** It is public, and knows nothing of the roles. */
export function dealIndustry(players: number, random: Random): Industry {
  return { trade: at(trades, random(trades.length)), firms: shuffled(range(MAX_PLAYERS), random).slice(0, players) };
}

export function firstPhase(roles: Role[], options: Options, industry: Industry | null = null): State {
  return {
    options,
    roles,
    industry,
    // Ruling: with a day for its opening there is no Night 1.
    phase: options.opening,
    day: 1,
    choices: [],
    nominees: [],
    left: [],
    inspections: [],
    ballots: [],
    votes: [],
    warned: [],
    winner: null,
  };
}
