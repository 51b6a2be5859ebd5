import type { Seat } from '../../contract.js';
import type { ComputerTurn } from '../../voice.js';
import type { Claim } from './beliefs.js';
import type { Fact } from './facts.js';

/** What a computer said, without the words. It is kept so that claims are remembered and wordings not repeated. */
export interface Memo {
  point: Point;
  /** Whom the point is about. */
  seat: Seat;
  /** For `join` and `agree`: the votes that `seat` had, and whose remark it follows. */
  count?: number;
  after?: Seat;
  fact?: Fact;
  claim?: Claim;
  /** The wordings that it used up. */
  used: string[];
}

export type Point =
  'suspect' | 'join' | 'agree' | 'hunch' | 'trust' | 'unsure' | 'plead' | 'honest' | 'pick' | 'second';

export type Turn = ComputerTurn<Memo>;

export function claimsIn(said: Turn['said']): Claim[] {
  return said.flatMap(({ memo }) => memo.claim ?? []);
}
