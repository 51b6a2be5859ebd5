import { parseArgs } from 'node:util';
import { Failure } from '../../src/lib/failure.js';

const SABOTAGES = ['history', 'confirm', 'clock'] as const;

export interface Flags {
  kills: number;
  outages: number;
  seed: number;
  json: boolean;
  postgres: boolean;
  processes: number;
  sabotage?: (typeof SABOTAGES)[number];
}

const USAGE = 'The flags are --kills N, --outages N, --seed S, --json, --postgres, --processes N and --sabotage NAME.';

const KILLS_AN_OUTAGE = 25;

const options = {
  kills: { type: 'string', default: '200' },
  outages: { type: 'string' },
  seed: { type: 'string', default: '1' },
  json: { type: 'boolean', default: false },
  postgres: { type: 'boolean', default: false },
  processes: { type: 'string', default: '1' },
  sabotage: { type: 'string' },
} as const;

function wholeNumber(name: string, typed: string, least: number, most: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new Failure(`--${name} must be a whole number from ${least} to ${most}.`);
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
  const sabotage = SABOTAGES.find((each) => each === given.sabotage);
  if (sabotage !== given.sabotage) throw new Failure(`--sabotage must be ${SABOTAGES.join(' or ')}.`);
  const processes = wholeNumber('processes', given.processes, 1, 4);
  if (processes > 1 && !given.postgres) throw new Failure('Several processes need --postgres.');
  const kills = wholeNumber('kills', given.kills, 0, 100_000);
  return {
    postgres: given.postgres,
    processes,
    kills,
    outages: wholeNumber('outages', given.outages ?? String(Math.ceil(kills / KILLS_AN_OUTAGE)), 0, 100_000),
    seed: wholeNumber('seed', given.seed, 0, 2 ** 32 - 1),
    json: given.json,
    sabotage,
  };
}
