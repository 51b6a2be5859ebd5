import { sum } from '../../../lib/lists.js';
import { gini, mean } from '../../../lib/statistics.js';
import type { Action } from '../chart.js';
import { choicesIn, type Ledger, type Mix, mixOf } from './ledger.js';
import type { Prospects } from './year.js';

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
