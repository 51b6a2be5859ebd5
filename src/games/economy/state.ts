import { z } from 'zod';
import { at, best, range } from '../../lib/lists.js';
import type { Seat, Step } from '../contract.js';
import { type Action, actions, chartSchema } from './chart.js';
import { equalities } from './equality.js';
import { type Regulation, regulations } from './regulations.js';

const regulation = z.boolean().default(false);

export const cardsSchema = z.object({
  equality: z.enum(equalities).default('equal'),
  ...(Object.fromEntries(regulations.map((name) => [name, regulation])) as Record<Regulation, typeof regulation>),
});
/** A local economy's Equality setting and Government Regulations. */
export type Cards = z.infer<typeof cardsSchema>;

const choice = z.object({ do: z.enum(actions), target: z.number().optional() });
export type Choice = z.infer<typeof choice>;

const receipt = z.object({ choice, missed: z.boolean(), net: z.number(), payout: z.number() });
export type Receipt = z.infer<typeof receipt>;

/** All of it is public. `made` and `proposals` are the open round's, and `broke` is whoever has ever broken one. */
const promises = z.object({
  made: z.array(z.object({ seat: z.number(), choice })),
  proposals: z.array(z.object({ seat: z.number(), target: z.number(), open: z.boolean() })),
  broke: z.array(z.number()),
});
export type Promises = z.infer<typeof promises>;

export function noPromises(): Promises {
  return { made: [], proposals: [], broke: [] };
}

export interface Spoken {
  seat: Seat;
  how: 'promise' | 'propose' | 'accept' | 'decline';
  choice: Choice;
}

/** The number of the practice round. As a round of its own, its buttons are stale in Round 1. */
export const PRACTICE = 0;

/** How par is found. Years and terms that began under `all-built` keep it. */
export const scorings = ['simulated', 'all-built'] as const;
export type Scoring = (typeof scorings)[number];

export const stateSchema = z.object({
  options: z.object({
    rounds: z.number(),
    chart: chartSchema,
    early: z.boolean(),
    reveal: z.boolean(),
    scoring: z.enum(scorings).default('all-built'),
  }),
  /** `seats` are in the order dealt, which fixes their starting piles and so is secret where tokens are. */
  tables: z.array(
    cardsSchema.extend({
      seats: z.array(z.number()),
      treasury: z.number(),
      /** What the Treasury last paid each seat. */
      payout: z.number().nullable().default(null),
      /** The rounds from which Welfare was switched, or will be. `welfare` is as it holds in the open round. */
      switches: z.array(z.number()).default(() => []),
    }),
  ),
  round: z.number(),
  over: z.boolean(),
  tokens: z.array(z.number()),
  choices: z.array(choice.nullable()),
  /** How the last round went for each seat. */
  receipts: z.array(receipt.nullable()),
  promises: promises.default(noPromises),
  quit: z.array(z.number()),
});
export type State = z.infer<typeof stateSchema>;
export type Economy = State['tables'][number];

/** One seat's round: after = before + own + gifts − tax − lost + the table's payout. */
export interface Entry {
  seat: Seat;
  action: Action;
  target: Seat | null;
  missed: boolean;
  promised?: Choice;
  before: number;
  /** What the action made or, for an attack, what it really took. */
  amount: number;
  /** What the chart allowed, where the victim's pile ran short of it. Format 1 did not note it. */
  claim?: number;
  own: number;
  gifts: number;
  tax: number;
  lost: number;
  after: number;
}

export interface Treasury {
  /** Before the payout. */
  held: number;
  each: number;
  carried: number;
}

export interface Books {
  entries: Entry[];
  treasury: Treasury;
}

/** `books` is as private as its table; `treasury` is the part of it that is public everywhere. */
export type Event =
  | ({ type: 'books'; audience: 'everyone' | 'afterwards' | 'sealed'; round: number; table: number } & Books)
  | ({ type: 'treasury'; audience: 'everyone'; round: number; table: number } & Treasury)
  | ({ type: 'promise'; audience: 'everyone'; round: number; table: number } & Spoken)
  | { type: 'quit'; audience: 'everyone'; round: number; table: number; seat: Seat }
  | { type: 'regulated'; audience: 'everyone'; round: number; table: number; welfare: boolean; undone: boolean }
  | { type: 'last-round'; audience: 'everyone'; round: number; table: number; dropsChange?: true };

export type EconomyStep = Step<State, Event>;

export function playing(state: State): Seat[] {
  return range(state.tokens.length).filter((seat) => !state.quit.includes(seat));
}

export function winnersOf(state: State): Seat[] | null {
  return state.over ? best(playing(state), (seat) => at(state.tokens, seat)) : null;
}

export function tableIndex(state: { tables: { seats: Seat[] }[] }, seat: Seat): number {
  return state.tables.findIndex(({ seats }) => seats.includes(seat));
}

export function isSealed(state: State, table: Cards): boolean {
  return table.anonymous && !state.options.reveal;
}

export interface Wealth {
  perHead: number;
  gini: number;
}
