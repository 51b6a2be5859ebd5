import { parseArgs } from 'node:util';
import { Failure } from '../../src/lib/failure.js';

const SABOTAGES = ['history', 'confirm', 'clock'] as const;

const GAMES = ['cartel', 'economy'] as const;

export interface Flags {
  kills: number;
  outages: number;
  seed: number;
  /** How many runs share the kills at one time. */
  jobs: number;
  json: boolean;
  postgres: boolean;
  processes: number;
  /** Only this game is played. */
  game?: (typeof GAMES)[number];
  sabotage?: (typeof SABOTAGES)[number];
}

const USAGE =
  'The flags are --kills N, --outages N, --seed S, --jobs N, --json, --postgres, --processes N, --game NAME and --sabotage NAME.';

const KILLS_AN_OUTAGE = 50;

const options = {
  kills: { type: 'string', default: '200' },
  outages: { type: 'string' },
  seed: { type: 'string', default: '1' },
  jobs: { type: 'string', default: '1' },
  json: { type: 'boolean', default: false },
  postgres: { type: 'boolean', default: false },
  processes: { type: 'string', default: '1' },
  game: { type: 'string' },
  sabotage: { type: 'string' },
} as const;

function wholeNumber(name: string, typed: string, least: number, most: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new Failure(`--${name} must be a whole number from ${least} to ${most}.`);
}

function oneOf<T extends string>(name: string, typed: string | undefined, choices: readonly T[]): T | undefined {
  const choice = choices.find((each) => each === typed);
  if (choice !== typed) throw new Failure(`--${name} must be ${choices.join(' or ')}.`);
  return choice;
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof options }>>['values'] {
  try {
    return parseArgs({ args, options }).values;
  } catch {
    throw new Failure(USAGE);
  }
}

export function readFlags(args: string[]): Flags {
  const given = parse(args);
  const processes = wholeNumber('processes', given.processes, 1, 4);
  if (processes > 1 && !given.postgres) throw new Failure('Several processes need --postgres.');
  const kills = wholeNumber('kills', given.kills, 0, 100_000);
  return {
    postgres: given.postgres,
    processes,
    kills,
    outages: wholeNumber('outages', given.outages ?? String(Math.ceil(kills / KILLS_AN_OUTAGE)), 0, 100_000),
    seed: wholeNumber('seed', given.seed, 0, 2 ** 32 - 1),
    jobs: wholeNumber('jobs', given.jobs, 1, 8),
    json: given.json,
    game: oneOf('game', given.game, GAMES),
    sabotage: oneOf('sabotage', given.sabotage, SABOTAGES),
  };
}
