import { sum } from '../../lib/lists.js';

interface Effects {
  /** What a player pays into the Treasury, out of what they received in a round. */
  tax?(received: number): number;
}

/** The Government Regulations, in the order in which they are named. What Anonymous hides is up to `view.ts`. */
const effects = {
  welfare: { tax: (received) => Math.floor(received / 2) },
  anonymous: {},
} satisfies Record<string, Effects>;

export type Regulation = keyof typeof effects;
export const regulations = Object.keys(effects) as Regulation[];

/** Whether an economy has each. */
export type Regulations = Record<Regulation, boolean>;

export function inForce(cards: Regulations): Regulation[] {
  return regulations.filter((name) => cards[name]);
}

/** Every way to have some of them, none first. */
export const regulationSets: Regulations[] = Array.from(
  { length: 2 ** regulations.length },
  (_, bits) => Object.fromEntries(regulations.map((name, bit) => [name, (bits >> bit) % 2 === 1])) as Regulations,
);

export function taxUnder(cards: Regulations): (received: number) => number {
  const taxes = inForce(cards).flatMap((name) => (effects[name] as Effects).tax ?? []);
  return (received) => sum(taxes.map((tax) => tax(received)));
}

/** An economy's Welfare card as it is in the open round, and the rounds from which it was or will be switched. */
interface Switched {
  welfare: boolean;
  switches: number[];
}

/** The economy with the Welfare card that holds in `round`, which may be before or after the `open` one. */
export function asInRound<Table extends Switched>(table: Table, open: number, round: number): Table {
  const between = table.switches.filter((from) => from > open !== from > round);
  return between.length % 2 === 0 ? table : { ...table, welfare: !table.welfare };
}

export interface Change {
  /** The first round for which it holds. */
  round: number;
  welfare: boolean;
}

/** Oldest first, with any that waits for the next round. */
export function changesOf(table: Switched, open: number): Change[] {
  return table.switches.map((round) => ({ round, welfare: asInRound(table, open, round).welfare }));
}
