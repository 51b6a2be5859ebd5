import { sum } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Played } from '../../reports.js';
import { type Action, actions } from '../chart.js';
import type { Entry, Event, State, Treasury } from '../state.js';
import { type Economy, economiesOf } from './year.js';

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

export function mixOf(count: (action: Action) => number): Mix {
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
