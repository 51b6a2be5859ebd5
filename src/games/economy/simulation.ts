import { at, best } from '../../lib/lists.js';
import type { Random } from '../../lib/random.js';
import type { Seat } from '../contract.js';
import { type Action, actions, type Chart, isAimed } from './chart.js';
import { startingPiles } from './equality.js';
import { asInRound } from './regulations.js';
import { settle } from './settle.js';
import type { Cards, Choice } from './state.js';

/** A way to play: each round it draws one of its `actions`, and aims it at whom it says, or else at anybody. */
export interface Strategy {
  actions: readonly Action[];
  attacks?: 'richest';
  sharesWith?: 'poorest';
}

/** The points of finished years are worked out from these, so a change here needs a new scoring method. */
export const mixedStrategies: Strategy[] = [
  { actions: ['build', 'build', 'build', 'good-deed'] },
  { actions: ['share', 'share', 'build'] },
  { actions: ['share', 'good-deed', 'selfless-act'], sharesWith: 'poorest' },
  { actions: ['steal', 'steal', 'build'], attacks: 'richest' },
  { actions: ['steal', 'build', 'build'] },
  { actions },
];

/** An economy's year, with nobody in it. Its `cards` are as dealt. */
export interface Conditions {
  cards: Cards;
  switches: number[];
  chart: Chart;
  rounds: number;
}

function choose(strategy: Strategy, me: Seat, tokens: number[], hidden: boolean, random: Random): Choice {
  const action = at(strategy.actions, random(strategy.actions.length));
  if (!isAimed(action)) return { do: action };
  const aim = hidden ? undefined : action === 'share' ? strategy.sharesWith : strategy.attacks;
  const others = [...tokens.keys()].filter((seat) => seat !== me);
  const targets = aim ? best(others, (seat) => (aim === 'richest' ? 1 : -1) * at(tokens, seat)) : others;
  return { do: action, target: at(targets, random(targets.length)) };
}

/** Each seat's final balance, when seats are dealt in order and each follows its strategy all year. */
export function simulate({ cards, switches, chart, rounds }: Conditions, seated: Strategy[], random: Random): number[] {
  let { tokens, treasury } = startingPiles(cards.equality, seated.length);
  const table = { ...cards, switches, seats: [...seated.keys()] };
  for (let round = 1; round <= rounds; round++) {
    const choices = seated.map((strategy, seat) => choose(strategy, seat, tokens, cards.anonymous, random));
    const books = settle({ ...asInRound(table, 1, round), treasury }, { chart, tokens, choices });
    tokens = books.entries.map(({ after }) => after);
    treasury = books.treasury.carried;
  }
  return tokens;
}
