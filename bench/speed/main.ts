import { parseArgs } from 'node:util';
import { range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { memory, startUp } from './footprint.js';
import { history } from './history.js';
import { idle } from './idle.js';
import { messages } from './messages.js';
import { moves, rounds } from './moves.js';
import { neighbour } from './neighbour.js';
import { packageSize } from './package-size.js';
import { requests } from './requests.js';
import type { Database } from './rig.js';
import { soak } from './soak.js';
import { storm } from './storm.js';
import { verdict } from './targets.js';
import { thinking } from './thinking.js';

type Part = (database: Database) => Promise<Record<string, number>>;

const usual: Record<string, Part> = {
  moves,
  rounds,
  history,
  neighbour,
  messages,
  thinking,
  idle,
  storm,
  requests,
  'start-up': startUp,
  memory,
  package: packageSize,
};
const parts: Record<string, Part> = { ...usual, soak };

/** Only to catch a hang. */
const LAP_LIMIT_MS = 20 * 60_000;

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    postgres: { type: 'boolean' },
    only: { type: 'string', multiple: true },
    laps: { type: 'string', default: '3' },
  },
});
const [chosen, laps] = [values.only ?? Object.keys(usual), Number(values.laps)];
if (!Number.isInteger(laps) || laps < 1 || !chosen.every((name) => Object.hasOwn(parts, name))) {
  console.error(`--laps takes a whole number from 1, and --only one of: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}
process.on('SIGINT', () => process.exit(130));
const watchdog = setTimeout(() => {
  console.error('The benchmark ran out of time.');
  process.exit(1);
}, LAP_LIMIT_MS).unref();

const rounded = (value: number): number => Number(value.toFixed(value < 10 ? 3 : 0));

const figures: Record<string, number> = {};
for (const [, measure] of Object.entries(parts).filter(([name]) => chosen.includes(name))) {
  const results: Record<string, number>[] = [];
  for (const _lap of range(laps)) {
    watchdog.refresh();
    results.push(await measure(values.postgres ? 'postgres' : 'sqlite'));
  }
  for (const key of Object.keys(results[0] ?? {})) {
    const each = results.map((result) => result[key] ?? Number.NaN);
    const value = median(each);
    figures[key] = rounded(value);
    const spread = laps > 1 ? `(${rounded(Math.min(...each))} to ${rounded(Math.max(...each))})` : '';
    console.log(
      `${key.padEnd(28)}${String(figures[key]).padStart(8)}  ${spread.padEnd(20)}${verdict(key, value)}`.trimEnd(),
    );
  }
}
if (values.json) console.log(JSON.stringify(figures));
