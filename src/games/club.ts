import type { Language } from '../lib/language.js';
import type { Random } from '../lib/random.js';
import type { Setting, Values } from './settings.js';
/** What a game adds to a plain club, which plays it once a week with a thread for each table. */
export interface ClubRules<State> {
  /** The settings that `/club` offers, each with the club's own default. */
  options?: Extract<Setting, { kind: 'choice' | 'number' }>[];
  /** The options in words. `weekly` follows the pace, and is left out of a term. */
  summary?(values: Values, language: Language): { lines: string[]; weekly: string[] };
  refusals?(language: Language): { needsThreads: string; otherOption: string };
  /** For a game that divides its players itself, and so takes the whole channel. Members rotate among societies. */
  societies?: {
    forWeek(week: number, players: number, values: Values, random: Random): string[];
    values(societies: string[]): Values;
  };
  /** For a game that can last a whole term, a round a week. It needs the rule `lastRoundNow`. */
  term?: {
    values(rounds: number, roundMs: number): Values;
    rounds(state: State): number;
    heading(channel: string, language: Language): string;
  };
}
