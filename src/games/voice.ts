import type { Random } from '../lib/random.js';
import type { Move, RenderContext, Seat } from './contract.js';

/** Something that a computer player said in public, as its game remembers it. */
export interface Said<Memo = unknown> {
  seat: Seat;
  /** The number of the phase. */
  number: number;
  /** It was an answer, or a last speech. */
  prompted: boolean;
  memo: Memo;
}

export interface ComputerTurn<Memo = unknown> {
  random: Random;
  /** A number drawn once for this seat, whatever its role, from which a game may choose a character. */
  character: number;
  /** In a public phase: how many turns it has had in it. */
  turn: number;
  /** People have yet to have their say, so it must not decide the phase. */
  patient: boolean;
  /** The seat of the only person at the table, if there is just one. */
  lonePerson?: Seat;
  said: readonly Said<Memo>[];
}

export interface Remark<Memo = unknown> {
  /** Markdown, or plain text for a room. */
  text: string;
  memo: Memo;
  /** It is for the speaker's room, and not for the channel. */
  inRoom?: boolean;
  group?: number;
}

/**
 * Why it votes as it does, whom it suspects, what it thinks of a seat, which may be its own, or whether it believes an
 * asker who says that they are the Council.
 */
export type Question = 'vote' | 'suspect' | Seat | { claimant: Seat };

/** How a game's computer players talk. Like their moves, it comes from their own view alone. */
export interface Voice<View, Memo = unknown> {
  /** What it says as it makes `move`, or leaves things as they are. `view` is from before the move. */
  remark(view: View, move: Move | null, turn: ComputerTurn<Memo>, context: RenderContext): Remark<Memo> | null;
  answer?(view: View, question: Question, turn: ComputerTurn<Memo>, context: RenderContext): Remark<Memo>;
  /** Who is one move from going out, in the public view. Computers let each of them answer first. */
  accused?(view: View): Seat[];
}
