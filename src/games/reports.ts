import type { Card } from '../lib/card.js';
import type { ChartFigure } from '../lib/figure.js';
import type { Language } from '../lib/language.js';
import type { GameEvent, Handover, Seat } from './contract.js';

/** What an ordinary result is worth, in every game. */
export const PAR = 100;

export interface Score {
  seat: Seat;
  outcome: 'won' | 'lost' | 'drew' | 'quit';
  points: number;
}

/** Who had a seat, by their `place` among its holders. Format 1 did not record those who were replaced. */
export type Held = { seat: Seat; place: number; computer: boolean } | 'nobody' | 'unknown';

/** A game that was played to its end or, for the `sheets` of one that counts its `settled` rounds, is still running. */
export interface Played<State, Event> {
  state: State;
  /** Those of the `eventTypes`, in order. Sealed ones are among them, for the game to hold back. */
  events: (Event & { seq: number })[];
  /** By seat, as typed. */
  names: string[];
  handovers: Handover[];
  computers: Seat[];
  /** Whether a computer may have played the seat at any time. */
  hadComputer(seat: Seat): boolean;
  /** Who had the seat when the event numbered `seq` happened. */
  holder(seat: Seat, seq: number): Held;
  /** Who made the seat's last move before that event, for a seat that made one. They may have left since. */
  author(seat: Seat, seq: number): Held;
}

/** Null is an empty cell. */
export type SheetRow = Record<string, string | number | boolean | null>;

/** The groups of columns that every game's files share. */
export interface Columns {
  game: SheetRow;
  player(seat: Seat): SheetRow;
  target(seat: Seat | null): SheetRow;
  /** Whose round or vote a row is, where `player` names the seat's last holder. */
  holder(held: Held): SheetRow;
  /** How the seat's last holder came and went. */
  lastHolder(seat: Seat): SheetRow;
}

/** Names of files and columns are the same in every language, so that one script reads them all. */
export interface Sheet {
  name: string;
  about: string;
  /** It is gone through once, a few rows at a time, so a long sheet can make them as they are asked for. */
  rows: Iterable<SheetRow>;
  note?: string;
}

export interface Debrief {
  /** A list on it has at most `rows` rows. It never refers to the charts, which may fail to be drawn. */
  card(rows: number): Card;
  charts: { file: string; figure: ChartFigure | null }[];
}

export interface Reports<State, Event extends GameEvent, Result extends Score = Score> {
  eventTypes: Event['type'][];
  /** One for every seat. */
  scores(state: State): Result[];
  /** A few words on one result, for a person's record. */
  detail(score: Result, language: Language): string;
  /** A record lists wins under each of these. Without them it gives average points. */
  breakdown?(scores: Result[], language: Language): { label: string; scores: Score[] }[];
  /** How a season's `scores` were worked out. Its last game had so many `players`. */
  scoring(scores: Result[], players: number, language: Language): string[];
  /** For a game that has spreadsheets while it runs: how many rounds they hold. They must tell only what is public. */
  settled?(state: State): number;
  sheets(played: Played<State, Event>, columns: Columns, language: Language): Sheet[];
  debrief?(played: Played<State, Event>, language: Language): Debrief;
  /** The debrief waits behind a button on the ending, until the host posts it. Otherwise it follows the ending. */
  debriefWaits?: true;
  /** Whether a game that was cut short here has enough behind it for a debrief all the same. */
  worthADebrief?(state: State): boolean;
}
