import type { Seat } from './contract.js';

/** Why a player is accused or defended. All but `manner` can be checked against the record. */
export type Reason =
  /** Has not spoken or voted today. */
  | { is: 'silent' }
  | { is: 'voted' | 'did-not-vote'; target: Seat }
  /** Cast the first vote on a name, joined others on one, or moved a vote. */
  | { is: 'led' | 'followed' | 'switched' }
  /** Has claimed a role. */
  | { is: 'claimed' }
  /** Anything that rests on the speaker's impression. */
  | { is: 'manner' };

/** What a question about the game itself can ask. */
export type Topic = 'cartel-size' | 'roles' | 'who-left' | 'votes' | 'what-now';

/**
 * One thing said at the table, without its words. People and computers say the same things: Talk builds one from taps,
 * and typed text is read into them. A `role` is one of the game's own names for its roles.
 */
export type Saying =
  /** Defending oneself is a claim to be honest. */
  | { act: 'accuse' | 'defend'; seat: Seat; reason?: Reason }
  | { act: 'claim'; role: string }
  /** A report claims the role that could make it. */
  | { act: 'report-inspection'; seat: Seat; cartel: boolean; night?: number }
  | { act: 'report-loan'; seat: Seat; night?: number }
  | { act: 'report-clue'; seats: Seat[] }
  | { act: 'confess'; partners: Seat[] }
  /** Asks others to vote for `seat`, and casts no vote. In the cartel's room, it is whom to blame. */
  | { act: 'urge'; seat: Seat }
  /** Without a `seat`, it is with whoever is addressed or spoke last. */
  | { act: 'agree' | 'disagree'; seat?: Seat }
  /** About the hearer's vote or charge: against `seat` if one is named, and on `day` if not today. */
  | { act: 'ask-why'; seat?: Seat; day?: number }
  /** Whom the hearer suspects, or what they think of `seat`, which may be the hearer's own. */
  | { act: 'ask-whom'; seat?: Seat }
  | { act: 'ask-fact'; topic: Topic }
  /** In the cartel's room: whom to name tonight, and who is to claim which role. */
  | { act: 'plan-pick'; seat: Seat }
  | { act: 'plan-claim'; seat: Seat; role: string }
  | { act: 'chat'; kind: 'greeting' | 'thanks' | 'farewell' | 'laugh' };

/** One line of talk. It has no sayings if it was not understood. */
export interface Line {
  by: Seat;
  /** Whom it addresses, if anybody. */
  to?: Seat;
  sayings: Saying[];
}
