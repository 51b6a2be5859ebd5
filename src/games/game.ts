import type { z } from 'zod';
import type { Card, File } from '../lib/card.js';
import type { Catalogues, Language } from '../lib/language.js';
import type { Random } from '../lib/random.js';
import type { Arrangement, GameEvent, Move, Pace, PhaseName, Rules, Scripts, Seat, Wording } from './contract.js';
import type { Reports } from './reports.js';
import type { Choice, Overruled, Setting, Values } from './settings.js';
import type { Setups } from './setups.js';
import type { ComputerTurn, Voice } from './voice.js';

/** `check` and `read` throw a `Failure` that names the fault. An `uploaded` that is undefined means the standard one. */
export interface UploadFormat {
  /** What can be refused unread. */
  check(file: { name: string; size: number }, mostBytes: number, language: Language): void;
  /** `show` makes the file's own text safe where it is quoted. */
  read(bytes: Buffer, language: Language, show: (text: string) => string): unknown;
  lines(uploaded: unknown, language: Language): string[];
  template(uploaded: unknown, language: Language): File;
}

type Said = 'title' | 'saved' | 'restored' | 'own' | 'standard' | 'howToChange' | 'fileOrStandard' | 'notFetched';

/** A file that a server may give its games, which reaches the rules as `Arrangement.house`. */
export interface Upload {
  /** Names its `/setup` subcommand, its `replay` flag and its option in a script. */
  name: string;
  describe: Record<'command' | 'file' | 'standard', string>;
  words(language: Language): Record<Said, string> & { setting(own: boolean): string };
  /** Loaded when it is asked for, which keeps a plain replay quick to start. */
  format(): Promise<UploadFormat>;
}

export type ClubOption = Extract<Setting, { kind: 'choice' | 'number' }>;

/** What a game adds to a plain club, which plays it once a week with a thread for each table. */
export interface ClubRules<State> {
  /** The settings that `/club` offers, each with the club's own default. */
  options?: ClubOption[];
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

/** A role as people type it. */
export interface RoleName {
  id: string;
  /** With commas between. */
  names: Catalogues<string>;
  /** To claim it is to confess. */
  cartel: boolean;
  /** What its holder has to tell. */
  reports?: 'inspection' | 'clue';
}

/** What can be guessed now: `count` of these seats. Each guesser has one guess a `round`. */
export interface Puzzle {
  round: number;
  candidates: Seat[];
  count: number;
}

export interface GuessingWords {
  button: string;
  ask(count: number): string;
  /** Refuses somebody who knows the answer. */
  knows: string;
  /** Why there is no puzzle now. */
  notNow: string;
  /** They have had this round's guess. */
  spent: string;
  /** What following brings. */
  following: string;
  best(names: string, score: number, most: number, phase: string): string;
  allWrong: string;
}

/** For a game that can be followed. Followers are pinged as each secret phase closes, and they and those who are out may guess. */
export interface Guessing<View> {
  /** From the public's view. */
  puzzle(view: View): Puzzle | null;
  /** Whether whoever has had this seat's view knows the answer. */
  knows(view: View): boolean;
  /** From the narrator's view. The highest score wins, and of equal ones the earliest. */
  score(view: View, guess: Seat[]): number;
  /** The highest score that there is. */
  most(view: View): number;
  words(language: Language): GuessingWords;
}

/** All that the rest of the program knows of a game. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent, View = unknown> {
  kind: string;
  minPlayers: number;
  /** With its default settings. `mostPlayers` gives it for any others. */
  maxPlayers: number;
  setups?: Setups<View>;
  /** For Fill and start: how many seats make a good game, and the settings that suit so few people. */
  goodTable?(arrangement: Arrangement, people: number): { players: number; values?: Values };
  lengths: Record<string, Record<Pace, number>>;
  /** The phases that most games go through, for the lobby's estimate. */
  outline(arrangement: Arrangement): PhaseName[];
  /** The settings that disagree with `key`, which `arrangement` has just had changed. */
  overrules?(arrangement: Arrangement, key: string): Overruled;
  stateSchema: z.ZodType<State>;
  rules: Rules<State, Event, View>;
  wording: Wording<Event, View>;
  scripts: Scripts<State, Event>;
  reports: Reports<State, Event>;
  /** For a game that divides its players into groups, among which a host may place them. */
  groups?: { names(arrangement: Arrangement, language: Language): string[]; of(state: State, seat: Seat): number };
  club?: ClubRules<State>;
  upload?: Upload;
  /** Topics of `/help` beside the rules. */
  lessons?(language: Language): Record<string, Card>;
  /** A computer player's move from its own view, or null to leave things as they are. */
  computer(view: View, turn: ComputerTurn): Move | null;
  voice?: Voice<View>;
  guessing?: Guessing<View>;
  /** Every role of every setup, so that how talk is read gives no deck away. */
  roleNames?: RoleName[];
  /** For Play alone: the settings that suit one person, and the roles that they may choose. */
  alone?: { values: Values; roles(arrangement: Arrangement, language: Language): Choice[] };
}
