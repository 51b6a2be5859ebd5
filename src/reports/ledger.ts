import { z } from 'zod';
import { type Action, actions } from '../games/economy/chart.js';
import type { Entry, Event, Treasury } from '../games/economy/state.js';
import { sum } from '../lib/lists.js';
import type { Match } from '../match/state/match.js';
import { readStored } from '../match/state/stored.js';
import { eventsOfType } from '../store/finished.js';
import type { Store } from '../store/store.js';
import { type Economy, economiesOf } from './year.js';

/** How often each action was chosen. */
export type Mix = Record<Action, number>;

export interface Ledger extends Economy {
  /** By round. */
  treasury: Treasury[];
  /** By round and then in seat order. Empty for a sealed economy. */
  rounds: Entry[][];
  /** Null where even a total would tell whose choices they were. */
  mix: Mix | null;
}

/** With two, each could subtract their own choices and read the other's. */
export const FEWEST_FOR_SEALED_TOTALS = 3;

type BooksEvent = Extract<Event, { type: 'books' }>;

const booksMark = z.object({ type: z.literal('books') });
const storedBooks = z.object({ event: z.custom<BooksEvent>((event) => booksMark.safeParse(event).success) });

export function mixOf(count: (action: Action) => number): Mix {
  return Object.fromEntries(actions.map((action) => [action, count(action)])) as Mix;
}

export function choicesIn(mix: Mix, among: readonly Action[] = actions): number {
  return sum(among.map((action) => mix[action]));
}

/** The entries that say something about how people behave. */
export function chosenByPeople({ players }: Economy, entries: Entry[]): Entry[] {
  const people = new Set(players.filter(({ computer }) => !computer).map(({ seat }) => seat));
  return entries.filter(({ seat, missed }) => !missed && people.has(seat));
}

function ledgerOf(economy: Economy, books: BooksEvent[]): Ledger {
  const rounds = books.map(({ entries }) => entries.toSorted((a, b) => a.seat - b.seat));
  const chosen = chosenByPeople(economy, rounds.flat());
  const stayed = economy.players.filter(({ computer, quit }) => !computer && !quit);
  const withheld = economy.sealed && stayed.length < FEWEST_FOR_SEALED_TOTALS;
  return {
    ...economy,
    treasury: books.map(({ treasury }) => treasury),
    rounds: economy.sealed ? [] : rounds,
    mix: withheld ? null : mixOf((action) => chosen.filter((entry) => entry.action === action).length),
  };
}

/** The one filter between a year's events and its reports: nothing sealed gets past it but totals. */
export async function ledgersOf(store: Store, match: Match): Promise<Ledger[]> {
  const books = (await eventsOfType(store, match.id, 'books')).map((data) => readStored(storedBooks, data).event);
  return economiesOf(match).map((economy) =>
    ledgerOf(
      economy,
      books.filter(({ table }) => table === economy.table),
    ),
  );
}
