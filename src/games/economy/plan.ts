import { z } from 'zod';
import type { Language } from '../../lib/language.js';
import { at, range } from '../../lib/lists.js';
import type { Arrangement } from '../contract.js';
import type { Values } from '../settings.js';
import { type Chart, type ChartName, chartNames, chartSchema, charts } from './chart.js';
import { equalities } from './equality.js';
import { inForce, regulationSets } from './regulations.js';
import { type Cards, cardsSchema, type Scoring } from './state.js';
import { words } from './words/index.js';

export const MIN_TABLE = 5;
export const MAX_TABLE = 25;
export const MAX_PLAYERS = 200;
export const MAX_TABLES = MAX_PLAYERS / MIN_TABLE;
export const MAX_ROUNDS = 30;
export const DEFAULT_ROUNDS = 10;

export const presets = ['none', 'inequality', 'secrecy', 'random'] as const;

/** Ordered so that the first two already make a comparison when there are too few players for all four. */
const presetCards: Record<'inequality' | 'secrecy', Partial<Cards>[]> = {
  inequality: [
    { equality: 'equal', welfare: false },
    { equality: 'very-divided', welfare: false },
    { equality: 'equal', welfare: true },
    { equality: 'very-divided', welfare: true },
  ],
  secrecy: [{ anonymous: false }, { anonymous: true }],
};

export const allCards: Cards[] = equalities.flatMap((equality) => regulationSets.map((set) => ({ equality, ...set })));

export function cardsId(cards: Cards): string {
  return [cards.equality, ...inForce(cards)].join('+');
}

export function cardsKey(table: number): string {
  return `cards-${table + 1}`;
}

/** The economies that were given cards of their own, including any that there are too few players for. */
export function ownCards(values: Values): { table: number; cards: Cards }[] {
  return range(MAX_TABLES)
    .filter((table) => cardsKey(table) in values)
    .flatMap((table) =>
      allCards.filter((cards) => cardsId(cards) === values[cardsKey(table)]).map((cards) => ({ table, cards })),
    );
}

/** The cards that the preset deals, whatever their own settings say. */
export function presetDecides({ preset }: Values): (keyof Cards)[] {
  const keys = cardsSchema.keyof().options;
  if (preset === 'inequality' || preset === 'secrecy') return keys.filter((key) => key in at(presetCards[preset], 0));
  return preset === 'random' ? keys : [];
}

const valuesSchema = cardsSchema.extend({
  rounds: z.number().default(DEFAULT_ROUNDS),
  economies: z.number().optional(),
  preset: z.enum(presets).default('none'),
  chart: z.enum([...chartNames, 'server', 'usual']).default('usual'),
  /** Set for a club that began before `steep` and simulated par, so that its weeks can be compared. */
  firstEdition: z.boolean().default(false),
  early: z.boolean().default(true),
  reveal: z.boolean().default(false),
  practice: z.boolean().default(false),
});

/** A lobby's settings, worked out for the players now in it. */
export interface Plan {
  rounds: number;
  early: boolean;
  reveal: boolean;
  practice: boolean;
  scoring: Scoring;
  chartName: ChartName | 'server';
  chart: Chart;
  /** Null where the cards are drawn at the deal. */
  tables: (Cards | null)[];
}

export function planOf({ players, values, house, groups }: Arrangement): Plan {
  const { rounds, early, reveal, practice, preset, economies, chart, firstEdition, ...cards } =
    valuesSchema.parse(values);
  const mix = preset === 'inequality' || preset === 'secrecy' ? presetCards[preset] : [];
  const wanted = Math.min(preset === 'random' ? 4 : mix.length, Math.floor(players / MIN_TABLE));
  const count = groups?.length ?? economies ?? Math.max(1, wanted, Math.ceil(players / MAX_TABLE));
  const tables = range(count).map((table) => {
    const chosen = allCards.find((each) => cardsId(each) === values[cardsKey(table)]);
    return chosen ?? (preset === 'random' ? null : { ...cards, ...mix[table % mix.length] });
  });
  const scoring: Scoring = firstEdition ? 'all-built' : 'simulated';
  const year = { rounds, early, reveal, practice, scoring, tables };
  const chosen = chartNames.find((name) => name === chart);
  if (!chosen && house !== undefined) return { ...year, chartName: 'server', chart: chartSchema.parse(house) };
  // Societies differ in their starting piles and their taxes, and those tell only while wealth matters.
  const chartName = chosen ?? (preset === 'none' || firstEdition ? 'standard' : 'steep');
  return { ...year, chartName, chart: charts[chartName] };
}

/** The economies that more players would add, each with the number of players that it takes. */
export function laterTables(arrangement: Arrangement): { table: number; cards: Cards | null; players: number }[] {
  const now = planOf(arrangement).tables.length;
  return planOf({ ...arrangement, players: MAX_PLAYERS })
    .tables.map((cards, table) => ({ table, cards }))
    .slice(now)
    .map(({ table, cards }) => {
      const fewest = (table + 1) * MIN_TABLE;
      const opens = planOf({ ...arrangement, players: fewest }).tables.length > table;
      return { table, cards, players: opens ? fewest : table * MAX_TABLE + 1 };
    });
}

export function obstacle(language: Language, arrangement: Arrangement): string | null {
  const count = planOf(arrangement).tables.length;
  if (arrangement.players < count * MIN_TABLE) return words[language].tooFew(count, count * MIN_TABLE);
  return arrangement.players > count * MAX_TABLE
    ? words[language].tooMany(Math.ceil(arrangement.players / MAX_TABLE))
    : null;
}
