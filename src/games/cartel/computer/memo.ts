import type { Seat } from '../../contract.js';
import type { Topic } from '../../saying.js';
import type { ComputerTurn } from '../../voice.js';
import type { RoleId } from '../roles/role.js';
import type { Choice } from '../rules/state.js';
import type { Claim } from './claim.js';
import type { Fact } from './facts.js';

/** What somebody said, without the words. It is kept so that it can be weighed, and wordings are not repeated. */
export interface Memo {
  /** Whose line a computer is answering. */
  to?: Seat;
  /** How a computer took the line that it answers. */
  reaction?: Reaction;
  notes?: Note[];
  point?: Point;
  /** Whom the point is about. */
  seat: Seat;
  /** For `join`: the votes that `seat` has. */
  count?: number;
  /** For `agree`: who is voting for `seat` already. */
  after?: Seat;
  /** In an answer: whom it suspects next. */
  next?: Seat;
  /** In an answer: it was asked about a vote, and has cast none. */
  undecided?: boolean;
  fact?: Fact;
  /** The point and the fact are those that it had on this day, and may hold no longer. */
  recalls?: number;
  topic?: Topic;
  /** It told `to` that it would vote for `seat`, `after` so many votes of the game. */
  promise?: { seat: Seat; to: Seat; after: number };
  /** It asked `seat` to explain. */
  asks?: boolean;
  /** It was asked to explain by this computer, and began with that. */
  answers?: { to: Seat; fact?: Fact };
  /** It was nearly out, and pleaded before it made its point. */
  cornered?: boolean;
  claim?: Claim;
  /** Format 2 kept a person's claim here, in the memo of the computer that answered it. */
  heard?: Claim;
  opinions?: Opinion[];
  /** A name for each thing in a person's line that the table could see was untrue. */
  lies?: string[];
  /** A person owned up to being in the cartel, with these partners. */
  confessed?: Seat[];
  plans?: Plan[];
  /** The wordings that it used up. */
  used: string[];
}

export type Idea = Omit<Memo, 'used'>;

/** With a fact, with the crowd, with one voter, by elimination, or on nothing. */
export const accusations = ['suspect', 'join', 'agree', 'deduce', 'hunch'] as const;
export type Point = (typeof accusations)[number] | 'trust' | 'unsure' | 'plead' | 'honest' | 'pick' | 'second';

export type Reaction =
  | 'moved'
  | 'unmoved'
  | 'agreed'
  | 'believed'
  | 'doubted'
  | 'repeated'
  | 'puzzled'
  | 'greeting'
  | 'thanks'
  | 'farewell'
  | 'laugh';

export type NoteKind =
  | 'untrue'
  | 'granted'
  | 'noReason'
  | 'onYourWord'
  | 'doubtYou'
  | 'likelier'
  | 'obliged'
  | 'gone'
  | 'impossible'
  | 'noSuchRole'
  | 'roleShown'
  | 'confessed'
  | 'persuaded'
  | 'neverVoted'
  | 'notThatDay'
  | 'noVoteThatDay'
  | 'willBlame'
  | 'willClaim'
  | 'leavesClaim'
  | 'cannotClaim'
  | 'cannotPick'
  | 'changePick';

/** A plain statement in an answer, which every manner words alike. */
export interface Note {
  is: NoteKind;
  seat?: Seat;
  other?: Seat;
  role?: RoleId;
  day?: number;
}

/** No reason that could be checked, a true one that says little, or a true one that tells. */
export const GROUNDS = ['none', 'slight', 'strong'] as const;
export type Grounds = (typeof GROUNDS)[number];

export interface Opinion {
  by: Seat;
  seat: Seat;
  day: number;
  against: boolean;
  grounds: Grounds;
}

/** What a person has proposed in the cartel's room, and their computer partners have taken up. */
export type Plan = { by: Seat; day: number; seat: Seat } & (
  | { is: 'pick' /** The picks that stood when it was proposed. */; over: Choice[] }
  | { is: 'blame' }
  | { is: 'claim'; role: RoleId }
);

export type Turn = ComputerTurn<Memo>;

/** The turn as it is once a claim has been made, so that the rest of the same remark fits it. */
export function including(turn: Turn, claim: Claim | undefined): Turn {
  if (!claim) return turn;
  const memo: Memo = { seat: claim.by, claim, used: [] };
  return { ...turn, said: [...turn.said, { seat: claim.by, number: claim.day, prompted: true, memo }] };
}

/** What a seat has said aloud on a day. */
export function saidOn(day: number, by: Seat | null, said: Turn['said']): Turn['said'] {
  return said.filter(({ seat, number, room }) => seat === by && number === day && room === undefined);
}
