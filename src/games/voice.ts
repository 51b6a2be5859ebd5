import type { Random } from '../lib/random.js';
import type { Move, RenderContext, Seat } from './contract.js';
import type { Line, Saying } from './saying.js';

/** Something that was said at the table, as its game remembers it. */
export interface Said<Memo = unknown> {
  seat: Seat;
  /** The number of the phase. */
  number: number;
  /** It was an answer, or a last speech. */
  prompted: boolean;
  /** The id of the room that it was said in. Only that room's members may be handed it. */
  room?: string;
  memo: Memo;
}

/** How hard the computers are for a lone person to beat, whichever side that person is on. */
export const levels = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof levels)[number];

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
  /** It is `normal` unless one was chosen. */
  level?: Level;
  said: readonly Said<Memo>[];
}

export interface Remark<Memo = unknown> {
  /** Markdown, or plain text for a room. */
  text: string;
  memo: Memo;
  /** It is for the speaker's room, and not for the channel. */
  inRoom?: boolean;
  group?: number;
  /** It did not understand the line that it answers. */
  puzzled?: boolean;
  /** It asked this seat to explain. A computer there does so in its next turn, which should come at once. */
  asks?: Seat;
}

/** What Talk may offer a person. */
export interface Offers {
  acts: Saying['act'][];
  /** Those that may be claimed. */
  roles: string[];
}

/** How a game's computer players talk and listen. Like their moves, it comes from their own view alone. */
export interface Voice<View, Memo = unknown> {
  /** What it says as it makes `move`, or leaves things as they are. `view` is from before the move. */
  remark(view: View, move: Move | null, turn: ComputerTurn<Memo>, context: RenderContext): Remark<Memo> | null;
  /**
   * What to remember of a person's line, as their own unprompted `Said`, or null if it adds nothing. `view` is the
   * public one, or the speaker's for a line in a room.
   */
  hear?(view: View, line: Line, said: readonly Said<Memo>[]): Memo | null;
  /** By the computer whose view it is, once the line has been heard and remembered. */
  answer?(view: View, line: Line, turn: ComputerTurn<Memo>, context: RenderContext): Remark<Memo>;
  /** Which of these computers is addressed or accused, and so answers unasked. `view` is as for `hear`. */
  responder?(view: View, line: Line, computers: Seat[]): Seat | null;
  /** For the person whose view it is. */
  offers?(view: View): Offers;
  /** The line that Talk posts for the person whose view it is. */
  word?(saying: Saying, view: View, context: RenderContext): string;
  /** A promise or proposal, as its phase opens. */
  promise?(view: View, turn: ComputerTurn<Memo>): Move | null;
  /** Its answer to a proposal, if one is waiting. */
  answerProposal?(view: View, turn: ComputerTurn<Memo>): Move | null;
  /** Who is one move from going out, in the public view. Computers let each of them answer first. */
  accused?(view: View): Seat[];
}
