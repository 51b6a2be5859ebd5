import { sum } from '../../../lib/lists.js';
import { gini, mean } from '../../../lib/statistics.js';
import type { Seat } from '../../contract.js';
import type { Played } from '../../reports.js';
import { type Action, actions } from '../chart.js';
import type { Entry, Event, State, Treasury } from '../state.js';
import { type Economy, economiesOf, type Prospects } from './year.js';

/** How often each action was chosen. */
export type Mix = Record<Action, number>;

export interface Ledger extends Economy {
  /** The seats that computers did not play. */
  people: Seat[];
  /** By round. */
  treasury: Treasury[];
  /** By round and then in seat order. Empty for a sealed economy. */
  rounds: Entry[][];
  /** Null where even a total would tell whose choices they were. */
  mix: Mix | null;
}

/** With two, each could subtract their own choices and read the other's. */
export const FEWEST_FOR_SEALED_TOTALS = 3;

function mixOf(count: (action: Action) => number): Mix {
  return Object.fromEntries(actions.map((action) => [action, count(action)])) as Mix;
}

export function choicesIn(mix: Mix, among: readonly Action[] = actions): number {
  return sum(among.map((action) => mix[action]));
}

/** The entries that say something about how people behave. */
export function chosenByPeople({ people }: Pick<Ledger, 'people'>, entries: Entry[]): Entry[] {
  return entries.filter(({ seat, missed }) => !missed && people.includes(seat));
}

/** The one filter between a year's events and its reports: nothing sealed gets past it but totals. */
export function ledgersOf({ state, events, computers }: Played<State, Event>): Ledger[] {
  return economiesOf(state).map((economy) => {
    const books = events.filter((event) => event.type === 'books').filter(({ table }) => table === economy.table);
    const rounds = books.map(({ entries }) => entries.toSorted((a, b) => a.seat - b.seat));
    const people = economy.players.map(({ seat }) => seat).filter((seat) => !computers.includes(seat));
    const chosen = chosenByPeople({ people }, rounds.flat());
    const stayed = people.filter((seat) => !state.quit.includes(seat));
    const withheld = economy.sealed && stayed.length < FEWEST_FOR_SEALED_TOTALS;
    return {
      ...economy,
      people,
      treasury: books.map(({ treasury }) => treasury),
      rounds: economy.sealed ? [] : rounds,
      mix: withheld ? null : mixOf((action) => chosen.filter((entry) => entry.action === action).length),
    };
  });
}

export const manners = ['taking', 'building', 'giving'] as const;
export type Manner = (typeof manners)[number];

export const actionsOf: Record<Manner, readonly Action[]> = {
  taking: ['vandalise', 'steal'],
  building: ['build'],
  giving: ['share', 'good-deed', 'selfless-act'],
};

export interface Wealth {
  perHead: number;
  gini: number;
}

export interface Figures extends Record<keyof Prospects | 'final', Wealth> {
  /** What the Treasury paid each player over the year. */
  paidOut: number;
  mix: Mix;
}

function wealthOf(piles: number[]): Wealth {
  return { perHead: mean(piles), gini: gini(piles) };
}

/** Several economies are pooled, as if their players were one population. */
export function figuresOf(ledgers: Ledger[]): Figures {
  const prospects = ledgers.flatMap((ledger) => ledger.prospects);
  const paid = ledgers.flatMap(({ players, treasury }) => players.map(() => sum(treasury.map(({ each }) => each))));
  return {
    final: wealthOf(ledgers.flatMap(({ players }) => players.map(({ final }) => final))),
    start: wealthOf(prospects.map(({ start }) => start)),
    allBuilt: wealthOf(prospects.map(({ allBuilt }) => allBuilt)),
    allGave: wealthOf(prospects.map(({ allGave }) => allGave)),
    paidOut: mean(paid),
    mix: mixOf((action) => sum(ledgers.map(({ mix }) => mix?.[action] ?? 0))),
  };
}

/** From 0 to 1. */
export function shareOf(mix: Mix, among: readonly Action[]): number {
  return choicesIn(mix, among) / Math.max(1, choicesIn(mix));
}
