import { type Random, shuffled } from '../../../lib/random.js';
import type { Options, Role, State } from './state.js';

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

export function firstNight(roles: Role[], options: Options): State {
  return {
    options,
    roles,
    phase: 'night',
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
