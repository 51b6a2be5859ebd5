import { at, range } from '../../../lib/lists.js';
import { type Random, shuffled } from '../../../lib/random.js';
import type { Arrangement } from '../../contract.js';
import type { Values } from '../../settings.js';
import { role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { setupNamed } from '../setups/index.js';
import type { CartelSetup } from '../setups/setup.js';
import { cardsOf, deckOf } from '../setups/setup.js';
import { type Industry, type Options, optionsSchema, type State, trades } from './state.js';

/** It is public, and knows nothing of the roles. */
function dealIndustry(players: number, { mostPlayers }: CartelSetup, random: Random): Industry {
  return { trade: at(trades, random(trades.length)), firms: shuffled(range(mostPlayers), random).slice(0, players) };
}

/** A lobby's settings, with the setup's own opening unless the host has chosen one. */
export function optionsOf(values: Values): Options {
  const options = optionsSchema.parse(values);
  return values.opening ? options : { ...options, opening: setupNamed(options.setup).opening };
}

export function deal({ players, values }: Arrangement, random: Random): State {
  const options = optionsOf(values);
  const setup = setupNamed(options.setup);
  const decks = setup.decks(players);
  const dealt = shuffled(cardsOf(at(decks, decks.length > 1 ? random(decks.length) : 0), players), random);
  const industry = dealIndustry(players, setup, random);
  const sides = dealt.map((id) => role(id).side);
  const clues = dealt.flatMap((id, to) => {
    const seats = role(id).clue?.(to, sides, random);
    return seats ? { to, seats } : [];
  });
  return { ...firstPhase(dealt, options), decks, industry, clues };
}

export function firstPhase(roles: RoleId[], options: Options): State {
  return {
    options,
    roles,
    decks: [deckOf(roles)],
    clues: [],
    nights: [],
    industry: null,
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
