import { bandFor, type ChartName, chartNames, charts } from '../../src/games/economy/chart.js';
import { equalities, startingPiles } from '../../src/games/economy/equality.js';
import { DEFAULT_ROUNDS } from '../../src/games/economy/plan.js';
import { parsOf } from '../../src/games/economy/reports/par.js';
import { type Conditions, mixedStrategies, type Strategy, simulate } from '../../src/games/economy/simulation.js';
import type { Cards } from '../../src/games/economy/state.js';
import { PAR } from '../../src/games/reports.js';
import { at, best, groupBy, range } from '../../src/lib/lists.js';
import { gini, mean } from '../../src/lib/statistics.js';
import { seeded } from '../seeded.js';

/** Par is worked out from the first, so the second shows how far it holds when people play otherwise. */
const mixes: Record<string, Strategy[]> = { mixed: mixedStrategies, random: mixedStrategies.slice(-1) };

export interface Trial {
  players: number;
  years: number;
  /** Each player draws one of these for the year. */
  strategies: Strategy[];
}

function conditionsOf(chart: ChartName, cards: Omit<Cards, 'anonymous'>): Conditions {
  return { cards: { ...cards, anonymous: false }, switches: [], chart: charts[chart], rounds: DEFAULT_ROUNDS };
}

/** With another seed than par has, so these are not the years that it was worked out from. */
function finalsOf(conditions: Conditions, { players, years, strategies }: Trial): number[][] {
  const random = seeded(2);
  const draw = (): Strategy => at(strategies, random(strategies.length));
  return range(years).map(() => simulate(conditions, range(players).map(draw), random));
}

type ChartFigures = Record<'bands' | 'inThreeBands' | 'richWins' | 'gini' | 'giniWithWelfare', number>;

/** Of Very Divided years. All but the last are without Welfare. */
export function chartFigures(chart: ChartName, trial: Trial): ChartFigures {
  const play = (welfare: boolean): number[][] =>
    finalsOf(conditionsOf(chart, { equality: 'very-divided', welfare }), trial);
  const [years, piles] = [play(false), startingPiles('very-divided', trial.players).tokens];
  const bands = years.map((finals) => new Set(finals.map((tokens) => bandFor(charts[chart], tokens))).size);
  const winners = years.map((finals) => best(range(trial.players), (seat) => at(finals, seat)));
  return {
    bands: mean(bands),
    inThreeBands: mean(bands.map((count) => Number(count >= 3))),
    richWins: mean(winners.map((seats) => mean(seats.map((seat) => Number(at(piles, seat) === Math.max(...piles)))))),
    gini: mean(years.map(gini)),
    giniWithWelfare: mean(play(true).map(gini)),
  };
}

/** The average points of each starting pile, poorest first. */
export function pointsByPile(chart: ChartName, cards: Omit<Cards, 'anonymous'>, trial: Trial): number[] {
  const conditions = conditionsOf(chart, cards);
  const [years, pars] = [finalsOf(conditions, trial), parsOf(conditions, trial.players)];
  const piles = startingPiles(cards.equality, trial.players).tokens;
  return [...groupBy(range(trial.players), (seat) => at(piles, seat))]
    .toSorted(([a], [b]) => a - b)
    .map(([, seats]) =>
      mean(years.flatMap((finals) => seats.map((seat) => (PAR * at(finals, seat)) / at(pars, seat)))),
    );
}

const percent = (share: number): string => `${Math.round(100 * share)} %`;

export function reportEconomy(players: number, years: number): void {
  for (const [name, strategies] of Object.entries(mixes)) {
    const trial = { players, years, strategies };
    console.log(`\nVery Divided, ${players} players, ${years} years of ${DEFAULT_ROUNDS} rounds, ${name} strategies`);
    for (const chart of chartNames) {
      const { bands, inThreeBands, richWins, gini: without, giniWithWelfare } = chartFigures(chart, trial);
      const facts = [
        `${bands.toFixed(1)} bands at the end (three or more in ${percent(inThreeBands)})`,
        `the rich half wins ${percent(richWins)}`,
        `Gini ${without.toFixed(2)}, and ${percent(1 - giniWithWelfare / without)} less with Welfare`,
      ];
      console.log(`  ${chart.padEnd(9)}${facts.join('; ')}`);
    }
    console.log('Average points by starting pile, poorest first, without Welfare | with it');
    for (const chart of chartNames) {
      const rows = equalities.map((equality) =>
        [false, true].map((welfare) => pointsByPile(chart, { equality, welfare }, trial)),
      );
      const gap = Math.max(...rows.flat().map((points) => Math.max(...points) / Math.min(...points) - 1));
      console.log(`  ${chart}: the widest gap within an economy is ${percent(gap)}`);
      for (const [index, row] of rows.entries())
        console.log(
          `    ${at(equalities, index).padEnd(14)}${row.map((points) => points.map(Math.round).join(' ')).join(' | ')}`,
        );
    }
  }
}
