import { at, range } from '../../../lib/lists.js';
import { type Random, shuffled } from '../../../lib/random.js';
import type { Arrangement } from '../../contract.js';
import type { Values } from '../../settings.js';
import { role, rolesIn } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { setupNamed } from '../setups/index.js';
import type { CartelSetup, Deck } from '../setups/setup.js';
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

/** The roles that some deck for this table has. */
export function rolesDealt({ players, values }: Arrangement): RoleId[] {
  return rolesIn(setupNamed(optionsOf(values).setup).decks(players));
}

/** A chosen role goes to the first seat, from a deck that has it, and the rest are shuffled as ever. */
function dealRoles(decks: Deck[], { players, firstRole }: Arrangement, random: Random): RoleId[] {
  const hands = decks.map((deck) => cardsOf(deck, players)).filter((cards) => !firstRole || cards.includes(firstRole));
  const cards = at(hands, hands.length > 1 ? random(hands.length) : 0);
  return firstRole
    ? [firstRole, ...shuffled(cards.toSpliced(cards.indexOf(firstRole), 1), random)]
    : shuffled(cards, random);
}

export function deal(table: Arrangement, random: Random): State {
  const { players, values } = table;
  const options = optionsOf(values);
  const setup = setupNamed(options.setup);
  const decks = setup.decks(players);
  const dealt = dealRoles(decks, table, random);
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
