import { expect, test } from 'vitest';
import { chartFigures, pointsByPile } from '../../bench/balance/economy.js';
import { newClub, readClub } from '../../src/clubs/club.js';
import { bandFor, chartNames, charts } from '../../src/games/economy/chart.js';
import { planOf } from '../../src/games/economy/plan.js';
import { parsOf } from '../../src/games/economy/reports/par.js';
import { mixedStrategies } from '../../src/games/economy/simulation.js';

const trial = { players: 6, years: 400, strategies: mixedStrategies };

test('on the steep chart wealth keeps mattering, from the sheet’s base rates at 10 tokens', () => {
  expect({ ...bandFor(charts.steep, 10), from: 0 }).toEqual(charts.flat[0]);
  const { bands, richWins, gini, giniWithWelfare } = chartFigures('steep', trial);
  expect(bands).toBeGreaterThanOrEqual(3);
  expect(richWins).toBeGreaterThanOrEqual(0.8);
  expect(giniWithWelfare).toBeLessThanOrEqual(0.75 * gini);
});

test.each(chartNames)('on the %s chart no starting pile is worth more points than another', (chart) => {
  const points = (['very-divided', 'very-elitist'] as const).flatMap((equality) =>
    pointsByPile(chart, { equality, welfare: false }, trial),
  );
  expect(Math.max(...points) / Math.min(...points)).toBeLessThan(1.1);
});

test('par never moves, since the points of finished years are worked out from it', () => {
  const cards = { equality: 'very-divided', welfare: false, anonymous: false } as const;
  expect(parsOf({ cards, switches: [6], chart: charts.steep, rounds: 10 }, 5)).toMatchInlineSnapshot(`
    [
      75.8,
      75.8,
      111,
      111,
      91.1,
    ]
  `);
});

test('a club from an earlier release keeps its chart and its points, and a new one has the new', () => {
  const venue = { guildId: '1', guildName: 'Club', channelId: '2', threads: true };
  const values = { preset: 'inequality' };
  const club = newClub({
    id: 'c',
    venue,
    officer: null,
    kind: 'economy',
    format: 'weekly',
    values,
    zone: 'UTC',
    minutes: 0,
    meetings: [],
  });
  const plans = [readClub(JSON.stringify({ ...club, version: 2 })), club].map(({ values }) =>
    planOf({ players: 10, values }),
  );
  expect(plans).toMatchObject([
    { scoring: 'all-built', chartName: 'standard' },
    { scoring: 'simulated', chartName: 'steep' },
  ]);
});
