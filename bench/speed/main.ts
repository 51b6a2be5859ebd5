import { parseArgs } from 'node:util';
import { idle } from './idle.js';
import { moves, rounds } from './moves.js';
import { requests } from './requests.js';
import { storm } from './storm.js';

const TIME_LIMIT_MS = 175_000;

const parts = { moves, rounds, idle, storm, requests };

const targets: Record<string, { least: number } | { most: number }> = {
  moveRatio: { least: 0.25 },
  lateAcks: { most: 0 },
  idleMemoryRatio: { most: 1.2 },
  idleLatencyRatio: { most: 1.2 },
  stormRatio: { most: 1.2 },
  stormGlobal429s: { most: 0 },
  stormUnansweredClicks: { most: 0 },
  requestsPerPlayerPhase: { most: 3.5 },
};

function verdict(key: string, value: number): string {
  const target = targets[key];
  if (!target) return '';
  const [met, text] =
    'least' in target
      ? [value >= target.least, `at least ${target.least}`]
      : [value <= target.most, `at most ${target.most}`];
  return `${met ? 'meets' : 'MISSES'} the target of ${text}`;
}

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, postgres: { type: 'boolean' }, only: { type: 'string', multiple: true } },
});
setTimeout(() => {
  console.error('The benchmark ran out of time.');
  process.exit(1);
}, TIME_LIMIT_MS).unref();
process.on('SIGINT', () => process.exit(130));

const figures: Record<string, number> = {};
for (const [name, measure] of Object.entries(parts)) {
  if (values.only && !values.only.includes(name)) continue;
  for (const [key, value] of Object.entries(await measure(values.postgres ? 'postgres' : 'sqlite'))) {
    figures[key] = Number(value.toFixed(value < 10 ? 3 : 0));
    console.log(`${key.padEnd(24)}${String(figures[key]).padStart(8)}  ${verdict(key, value)}`.trimEnd());
  }
}
if (values.json) console.log(JSON.stringify(figures));
