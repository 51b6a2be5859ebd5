import type { OptionValues } from '../../../src/fake-discord/index.js';
import { inquiry } from '../../../src/games/cartel/setups/inquiry.js';
import { FEWEST_PLAYERS } from '../../../src/games/cartel/setups/setup.js';

/** One kind of table. A run keeps one of each going. */
export interface Plan {
  name: string;
  kind: 'cartel' | 'economy';
  people: number;
  options: OptionValues;
  computers?: number;
  /** Its lobby is divided among this many tables. */
  tables?: number;
  /** The last player takes no DMs. */
  closedDms?: boolean;
  /** Someone holds and releases results, pauses, resumes and brings in a substitute. */
  narrated?: boolean;
  /** One player lets this phase run to its deadline. */
  sleptThrough?: string;
  /** The table splits its votes evenly in this phase. */
  tied?: string;
  /** Until this day's cue, one player casts and withdraws the same vote while the rest only talk. */
  wavering?: string;
}

const cartel = { pace: 'live', night: '10s', day: '10s', speech: '10s', revote: '10s' };
const economy = { pace: 'live', round: '10s', rounds: 3 };

function ours(setup: string): OptionValues {
  return { ...cartel, setup, opening: 'night' };
}

/** The smallest table that is sure of a Bank, so that loans are made whichever decks are chosen. */
function withBank(players: number = FEWEST_PLAYERS): number {
  return inquiry.decks(players).every(({ bank }) => bank) ? players : withBank(players + 1);
}

export const plans: Plan[] = [
  { name: 'cartel', kind: 'cartel', people: 9, options: cartel, closedDms: true },
  { name: 'cartel-tied', kind: 'cartel', people: withBank(), options: ours('inquiry'), tied: 'Day 1' },
  {
    name: 'cartel-wavering',
    kind: 'cartel',
    people: 5,
    computers: 3,
    options: { ...cartel, day: '40s' },
    wavering: 'Day 1',
  },
  { name: 'cartel-narrated', kind: 'cartel', people: 6, options: ours('mystery'), computers: 1, narrated: true },
  {
    name: 'cartel-slow',
    kind: 'cartel',
    people: 9,
    // Only a slow game sends each chat line as a DM of its own.
    options: { ...cartel, pace: 'async', opening: 'day', daytalk: true },
  },
  { name: 'cartel-tables', kind: 'cartel', people: 13, options: cartel, tables: 2, closedDms: true },
  { name: 'economy', kind: 'economy', people: 5, options: economy, computers: 2, sleptThrough: 'Round 2' },
  { name: 'economy-sealed', kind: 'economy', people: 5, options: { ...economy, anonymous: true }, closedDms: true },
  { name: 'economy-timed', kind: 'economy', people: 5, options: { ...economy, rounds: 2, early: false } },
  { name: 'economy-threads', kind: 'economy', people: 10, options: { ...economy, rounds: 1, economies: 2 } },
  {
    name: 'economy-narrated',
    kind: 'economy',
    people: 10,
    options: { ...economy, economies: 2, preset: 'secrecy', reveal: true },
    narrated: true,
  },
];
