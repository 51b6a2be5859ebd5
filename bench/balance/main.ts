import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { setupNamed, setups } from '../../src/games/cartel/setups/index.js';
import { FEWEST_PLAYERS } from '../../src/games/cartel/setups/setup.js';
import { MAX_TABLE, MIN_TABLE } from '../../src/games/economy/plan.js';
import { range } from '../../src/lib/lists.js';
import { reportEconomy } from './economy.js';
import { reportBaseline, reportPerson, reportTables } from './report.js';

const text = { type: 'string' } as const;
const options = { game: text, setup: text, only: text, players: text, games: text, scripts: text, opening: text };
const USAGE =
  'npm run balance -- [--game cartel|economy] [--setup NAME] [--only computers|baseline|person] [--players N] [--games N] [--opening night|day] [--scripts DIR]';

/** The size of a game alone. */
const PERSONS_TABLE = 7;

function refuse(why: string): never {
  console.error(`${why}\nUsage: ${USAGE}`);
  process.exit(1);
}

function readFlags(): Partial<Record<keyof typeof options, string>> {
  try {
    return parseArgs({ options }).values;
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

function oneOf(flag: 'game' | 'setup' | 'only' | 'opening', choices: string[]): string | undefined {
  const value = flags[flag]?.toLowerCase();
  return value === undefined || choices.includes(value) ? value : refuse(`--${flag} must be ${choices.join(' or ')}.`);
}

if (oneOf('game', ['cartel', 'economy']) === 'economy') {
  const stray = Object.keys(flags).find((flag) => !['game', 'players', 'games'].includes(flag));
  if (stray) refuse(`--${stray} is only for Cartel.`);
  reportEconomy(whole('players', MIN_TABLE, MAX_TABLE) ?? 6, whole('games', 1, 1_000_000) ?? 1000);
  process.exit(0);
}

const [named, opening] = [oneOf('setup', Object.keys(setups)), oneOf('opening', ['night', 'day'])];
const only = oneOf('only', ['computers', 'baseline', 'person']);
const setup = named ?? (only === 'person' ? 'inquiry' : 'classic');
const { mostPlayers } = setupNamed(setup);
const [players, games] = [whole('players', FEWEST_PLAYERS, mostPlayers), whole('games', 1, 1_000_000) ?? 2000];
const sizes = players ? [players] : range(mostPlayers + 1).slice(FEWEST_PLAYERS);
const values = { setup, ...(opening && { opening }) };
if (flags.scripts) mkdirSync(flags.scripts, { recursive: true });

if ((only ?? 'computers') === 'computers') reportTables(sizes, games, values, flags.scripts);
// The baseline knows only the printed game.
if ((only ?? 'baseline') === 'baseline' && setup === 'classic') reportBaseline(sizes, games, values);
if ((only ?? 'person') === 'person')
  reportPerson(players ?? PERSONS_TABLE, games, { ...values, setup: named ?? 'inquiry' });
