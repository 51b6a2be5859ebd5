import type { z } from 'zod';
import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import type { ClubRules } from './club.js';
import type { ComputerTurn, GameEvent, Move, Pace, PhaseName, Rules, Scripts, Setup, Wording } from './contract.js';
import type { Reports } from './reports.js';
import type { Upload } from './upload.js';

/** All that the rest of the program knows of a game. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent, View = unknown> {
  kind: string;
  minPlayers: number;
  maxPlayers: number;
  lengths: Record<string, Record<Pace, number>>;
  /** The phases that most games go through, for the lobby's estimate. */
  outline(setup: Setup): PhaseName[];
  stateSchema: z.ZodType<State>;
  rules: Rules<State, Event, View>;
  wording: Wording<Event, View>;
  scripts: Scripts<State, Event>;
  reports: Reports<State, Event>;
  club?: ClubRules<State>;
  upload?: Upload;
  /** Topics of `/help` beside the rules. */
  lessons?(language: Language): Record<string, Card>;
  /** A computer player's move from its own view, or null to leave things as they are. */
  computer(view: View, turn: ComputerTurn): Move | null;
}
