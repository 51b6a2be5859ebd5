import { z } from 'zod';
import { at } from '../../lib/lists.js';

export const aimedActions = ['vandalise', 'steal', 'share'] as const;
export const plainActions = ['build', 'good-deed', 'selfless-act'] as const;

/** In the rule sheet's order, which gives them their numbers. */
export const actions = ['vandalise', 'steal', 'build', 'share', 'good-deed', 'selfless-act'] as const;
export type Action = (typeof actions)[number];

export function isAction(verb: string): verb is Action {
  return actions.some((action) => action === verb);
}

export function isAimed(action: string): boolean {
  return aimedActions.some((aimed) => aimed === action);
}

export const MAX_AMOUNT = 1_000_000;
export const MAX_BANDS = 50;

const amount = z.int().min(0).max(MAX_AMOUNT);
const band = z.strictObject({
  from: z.int().min(0),
  vandalise: amount,
  steal: amount,
  build: amount,
  share: amount,
  'good-deed': amount,
  'selfless-act': amount,
});
export type Band = z.infer<typeof band>;

/** Bands in rising order of `from`, the least wealth that each applies to. */
export type Chart = Band[];

export const chartSchema: z.ZodType<Chart> = z
  .array(band)
  .min(1)
  .max(MAX_BANDS)
  .refine((bands) => bands.some(({ from }) => from === 0), 'one band must start at 0')
  .refine((bands) => new Set(bands.map(({ from }) => from)).size === bands.length, 'two bands start at the same wealth')
  .transform((bands) => bands.toSorted((a, b) => a.from - b.from));

const baseRates = { vandalise: 10, steal: 6, build: 3, share: 4, 'good-deed': 6, 'selfless-act': 8 };

/** Ruling: the sheet points to a chart that we do not have, so `standard` is ours. */
export const charts: Record<'standard' | 'flat', Chart> = {
  standard: [
    { from: 0, vandalise: 5, steal: 3, build: 2, share: 2, 'good-deed': 3, 'selfless-act': 4 },
    { from: 8, ...baseRates },
    { from: 13, vandalise: 15, steal: 9, build: 5, share: 6, 'good-deed': 9, 'selfless-act': 12 },
    { from: 30, vandalise: 20, steal: 12, build: 6, share: 8, 'good-deed': 12, 'selfless-act': 16 },
  ],
  flat: [{ from: 0, ...baseRates }],
};

export function bandFor(chart: Chart, tokens: number): Band {
  return chart.findLast(({ from }) => from <= tokens) ?? at(chart, 0);
}

export interface Split {
  self: number;
  partner: number;
  treasury: number;
}

/** Where an action's new tokens go. Ruling: Share's partner and a Good deed's doer get the part rounded down. */
export function split(action: Action, total: number): Split {
  const none = { self: 0, partner: 0, treasury: 0 };
  if (action === 'build') return { ...none, self: total };
  if (action === 'share') return { ...none, self: Math.ceil(total / 2), partner: Math.floor(total / 2) };
  if (action === 'good-deed') return { ...none, self: Math.floor(total / 3), treasury: total - Math.floor(total / 3) };
  return action === 'selfless-act' ? { ...none, treasury: total } : none;
}
