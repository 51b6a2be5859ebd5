import type { Seat } from '../../contract.js';
import type { ComputerTurn } from '../../voice.js';
import type { Claim } from './claim.js';
import type { Fact } from './facts.js';

/** What a computer said, without the words. It is kept so that claims are remembered and wordings not repeated. */
export interface Memo {
  point: Point;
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
  claim?: Claim;
  /** A person's claim, which this answers. */
  heard?: Claim;
  /** It was nearly out, and pleaded before it made its point. */
  cornered?: boolean;
  /** The wordings that it used up. */
  used: string[];
}

export type Idea = Omit<Memo, 'used'>;

/** With a fact, with the crowd, with one voter, by elimination, or on nothing. */
type Accusation = 'suspect' | 'join' | 'agree' | 'deduce' | 'hunch';
export type Point = Accusation | 'trust' | 'unsure' | 'plead' | 'honest' | 'pick' | 'second';

export type Turn = ComputerTurn<Memo>;

/** The turn as it is once a claim has been made, so that the rest of the same remark fits it. */
export function including(turn: Turn, claim: Claim | undefined): Turn {
  if (!claim) return turn;
  const memo: Memo = { point: 'honest', seat: claim.by, claim, used: [] };
  return { ...turn, said: [...turn.said, { seat: claim.by, number: claim.day, prompted: true, memo }] };
}

/** A loop, since every turn asks many times. */
export function claimsIn(said: Turn['said']): Claim[] {
  const claims: Claim[] = [];
  for (const { memo } of said) {
    if (memo.heard) claims.push(memo.heard);
    if (memo.claim) claims.push(memo.claim);
  }
  return claims;
}
