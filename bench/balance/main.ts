import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cartel } from '../../src/games/cartel/index.js';
import { range } from '../../src/lib/lists.js';
import { scriptOf } from '../../src/match/state/history.js';
import { type Baseline, cartelGames, type Played } from './play.js';
import { FAIR, Tells } from './tells.js';

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { players: text, games: text, scripts: text, opening: text } });

function whole(flag: 'players' | 'games', least: number, most: number): number | undefined {
  const value = Number(flags[flag] ?? least);
  if (Number.isInteger(value) && value >= least && value <= most) return flags[flag] === undefined ? undefined : value;
  console.error(`--${flag} must be a whole number from ${least} to ${most}.`);
  process.exit(1);
}

const only = whole('players', cartel.minPlayers, cartel.maxPlayers);
const games = whole('games', 1, 1_000_000) ?? 2000;
const values = { opening: flags.opening === 'day' ? 'day' : 'night' };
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
  wins[players] = {
    'today’s': today,
    'today’s against the baseline cartel': marketWins(players, 'cartel'),
    baseline: marketWins(players, 'all'),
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
