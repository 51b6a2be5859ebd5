import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cartel } from '../../src/games/cartel/index.js';
import { range } from '../../src/lib/lists.js';
import { scriptOf } from '../../src/match/state/history.js';
import { type Baseline, cartelGames, type Played } from './play.js';
import { FAIR, Tells } from './tells.js';

const text = { type: 'string' } as const;
const USAGE = 'npm run balance -- [--players N] [--games N] [--opening night|day] [--scripts DIR]';

function refuse(why: string): never {
  console.error(`${why}\nUsage: ${USAGE}`);
  process.exit(1);
}

function readFlags(): Partial<Record<'players' | 'games' | 'scripts' | 'opening', string>> {
  try {
    return parseArgs({ options: { players: text, games: text, scripts: text, opening: text } }).values;
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

const flags = readFlags();

function whole(flag: 'players' | 'games', least: number, most: number): number | undefined {
  const value = Number(flags[flag] ?? least);
  if (Number.isInteger(value) && value >= least && value <= most) return flags[flag] === undefined ? undefined : value;
  return refuse(`--${flag} must be a whole number from ${least} to ${most}.`);
}

const only = whole('players', cartel.minPlayers, cartel.maxPlayers);
const games = whole('games', 1, 1_000_000) ?? 2000;
const values = { opening: flags.opening ?? 'night' };
if (!['night', 'day'].includes(values.opening)) refuse('--opening must be night or day.');
const percent = (count: number): number => Math.round((1000 * count) / games) / 10;
if (flags.scripts) mkdirSync(flags.scripts, { recursive: true });

function marketWins(players: number, old: Baseline, each?: (played: Played, number: number) => void): number {
  let [wins, number] = [0, 0];
  for (const played of cartelGames(players, games, old, values)) {
    wins += Number(played.state.winner === 'market');
    each?.(played, ++number);
  }
  return percent(wins);
}

const wins: Record<number, object> = {};
const ratios: Record<string, Record<number, number>> = {};
const found = new Set<string>();
for (const players of only ? [only] : range(cartel.maxPlayers + 1).slice(cartel.minPlayers)) {
  const tells = new Tells();
  const today = marketWins(players, 'none', (played, number) => {
    tells.add(played);
    if (!flags.scripts) return;
    const script = scriptOf(
      played.draft.match,
      played.draft.events.map(({ event }) => event),
    );
    writeFileSync(join(flags.scripts, `cartel-${players}-${String(number).padStart(5, '0')}.json`), script ?? '');
  });
  const [against, baseline] = [marketWins(players, 'cartel'), marketWins(players, 'all')];
  wins[players] = {
    'today’s': today,
    'today’s against the baseline cartel': against,
    baseline,
    gain: Math.round(10 * (against - baseline)) / 10,
  };
  for (const [habit, ratio] of Object.entries(tells.ratios)) ratios[habit] = { ...ratios[habit], [players]: ratio };
  for (const habit of tells.found) found.add(habit);
}

console.log(`Per cent of ${games} seeded all-computer games of Cartel that the market won, by table size:`);
console.table(wins);
console.log(
  `The members’ share of each habit, over their share of all votes. Outside ${FAIR.least} to ${FAIR.most} is a tell:`,
);
console.table(ratios);
console.log(found.size === 0 ? 'No tells.' : `Tells: ${[...found].join('; ')}.`);
