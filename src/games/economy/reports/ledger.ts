import { at, groupBy, sum } from '../../../lib/lists.js';
import { gini, mean } from '../../../lib/statistics.js';
import type { Seat } from '../../contract.js';
import type { Held, Played } from '../../reports.js';
import { type Action, actions } from '../chart.js';
import type { Entry, Event, State, Treasury, Wealth } from '../state.js';
import { type EconomyYear, economiesOf, type Prospects } from './year.js';

/** How often each action was chosen. */
export type Mix = Record<Action, number>;

/** `by` made the choice or, if it was missed, had the seat when the round closed. */
export interface Act extends Entry {
  by: Held;
}

export interface Ledger extends EconomyYear {
  /** The seats that computers did not play. */
  people: Seat[];
  /** By round. */
  treasury: Treasury[];
  /** By round and then in seat order. Empty for a sealed economy. */
  rounds: Act[][];
  /** Null where even a total would tell whose choices they were. */
  mix: Mix | null;
  /** Whether a computer had a seat at any time. */
  hadComputers: boolean;
}

/** Anyone can subtract their own choices from a total, and two friends can subtract both of theirs. */
export const FEWEST_FOR_SEALED_TOTALS = 4;

function mixOf(count: (action: Action) => number): Mix {
  return Object.fromEntries(actions.map((action) => [action, count(action)])) as Mix;
}

export function choicesIn(mix: Mix, among: readonly Action[] = actions): number {
  return sum(among.map((action) => mix[action]));
}

export function isComputer(held: Held): boolean {
  return typeof held === 'object' && held.computer;
}

/** The acts that say something about how people behave. */
export function chosenByPeople(acts: Act[]): Act[] {
  return acts.filter((act) => !act.missed && !isComputer(act.by));
}

/** People who each chose in half of the rounds or more. A seat gives one at most, as a substitute sees its past. */
function regularChoosers(chosen: Act[], rounds: number): number {
  const known = chosen.flatMap(({ by }) => (typeof by === 'object' ? [by] : []));
  const byPerson = [...groupBy(known, ({ seat, place }) => `${seat}.${place}`).values()];
  return new Set(byPerson.filter(({ length }) => 2 * length >= rounds).map((theirs) => at(theirs, 0).seat)).size;
}

/** The one filter between a year's events and its reports: nothing sealed gets past it but totals. */
export function ledgersOf(played: Played<State, Event>): Ledger[] {
  const { state, events, computers, holder, author, hadComputer } = played;
  return economiesOf(state).map((economy) => {
    const books = events.filter((event) => event.type === 'books').filter(({ table }) => table === economy.table);
    // With `by` after the spread, V8 gives each act a shape of its own, and a debrief takes twice as long.
    const rounds = books.map(({ entries, seq }) =>
      entries
        .toSorted((a, b) => a.seat - b.seat)
        .map((entry): Act => ({ by: (entry.missed ? holder : author)(entry.seat, seq), ...entry })),
    );
    const people = economy.players.map(({ seat }) => seat).filter((seat) => !computers.includes(seat));
    const chosen = chosenByPeople(rounds.flat());
    const withheld = economy.sealed && regularChoosers(chosen, rounds.length) < FEWEST_FOR_SEALED_TOTALS;
    return {
      ...economy,
      people,
      hadComputers: economy.players.some(({ seat }) => hadComputer(seat)),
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

export interface Figures extends Record<Exclude<keyof Prospects, 'par'> | 'final', Wealth> {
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
