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

export const chartNames = ['standard', 'flat', 'steep'] as const;
export type ChartName = (typeof chartNames)[number];

/** Ruling: the sheet points to a chart that we do not have, so `standard` and `steep` are ours. */
export const charts: Record<ChartName, Chart> = {
  standard: [
    { from: 0, vandalise: 5, steal: 3, build: 2, share: 2, 'good-deed': 3, 'selfless-act': 4 },
    { from: 8, ...baseRates },
    { from: 13, vandalise: 15, steal: 9, build: 5, share: 6, 'good-deed': 9, 'selfless-act': 12 },
    { from: 30, vandalise: 20, steal: 12, build: 6, share: 8, 'good-deed': 12, 'selfless-act': 16 },
  ],
  flat: [{ from: 0, ...baseRates }],
  // Building keeps pace with wealth and attacks fall behind it, so a head start lasts.
  steep: [
    { from: 0, vandalise: 3, steal: 2, build: 1, share: 2, 'good-deed': 3, 'selfless-act': 3 },
    { from: 10, ...baseRates },
    { from: 17, vandalise: 12, steal: 8, build: 7, share: 8, 'good-deed': 9, 'selfless-act': 10 },
    { from: 28, vandalise: 14, steal: 11, build: 10, share: 12, 'good-deed': 12, 'selfless-act': 14 },
    { from: 40, vandalise: 17, steal: 15, build: 14, share: 16, 'good-deed': 15, 'selfless-act': 18 },
    { from: 55, vandalise: 22, steal: 20, build: 19, share: 20, 'good-deed': 21, 'selfless-act': 22 },
    { from: 75, vandalise: 28, steal: 27, build: 26, share: 28, 'good-deed': 27, 'selfless-act': 30 },
    { from: 100, vandalise: 38, steal: 36, build: 35, share: 36, 'good-deed': 36, 'selfless-act': 40 },
    { from: 135, vandalise: 52, steal: 50, build: 48, share: 50, 'good-deed': 51, 'selfless-act': 54 },
  ],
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
