import type { Seat } from '../../contract.js';
import { choiceOf } from '../rules/state.js';
import { votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import type { Claim } from './beliefs.js';
import { dawnsOf, momentsOf, shownMember } from './record.js';

/** Something that the whole table has seen of `seat`. `other` is whom it concerns. */
export interface Fact {
  kind: FactKind;
  seat: Seat;
  other: Seat;
  day: number;
  count: number;
}

/** How much each kind tells against a seat. Below zero, it speaks for them. */
const WEIGHTS = {
  /** Moved off `other`, who had `count` votes and was in the cartel. */
  movedOff: 9,
  /** Both say that they are the Council. */
  rivalClaim: 8,
  /** Never voted for `other` on the day that they were shown to be in the cartel. */
  spared: 7,
  /** Cast the first vote against `other`, who was shown to be honest. */
  ledAstray: 6,
  /** `other` voted for them, and left at the next dawn. */
  accuserLeft: 5,
  /** Voted for `other`, who was shown to be honest. */
  votedHonest: 4,
  /** Changed their vote today to `other`, who had `count` already. */
  jumpedOn: 3,
  /** Is voting for `other`, the speaker. */
  votesForMe: 2.5,
  /** Is the only one voting for `other`. */
  alone: 2,
  passed: 2,
  /** Cast today's first vote, for `other`. */
  opened: 1.5,
  /** Voted today for `other`, when they had `count` already. */
  followed: 1,
  /** Voted for `other`, who was shown to be in the cartel. */
  votedMember: -5,
  /** `other` voted for them, and was shown to be in the cartel. */
  hunted: -3,
};
export type FactKind = keyof typeof WEIGHTS;

export function weightOf({ kind }: Fact): number {
  return WEIGHTS[kind];
}

export function factsAbout(view: View, seat: Seat, claims: Claim[]): Fact[] {
  const facts: Fact[] = [];
  const add = (kind: FactKind, other: Seat, day = view.day, count = 0): void =>
    void facts.push({ kind, seat, other, day, count });
  const [moments, dawns] = [momentsOf(view), dawnsOf(view)];
  for (const moment of moments) {
    const { by, from, to, day, had } = moment;
    if (to === seat && shownMember(view, by)) add('hunted', by, day);
    if (to === seat && dawns.get(day + 1)?.includes(by)) add('accuserLeft', by, day);
    if (by !== seat) continue;
    if (typeof from === 'number' && shownMember(view, from)) add('movedOff', from, day, had.from);
    if (to === 'pass') add('passed', seat, day);
    if (typeof to !== 'number') continue;
    const first = moments.find((each) => each.day === day && each.to === to) === moment;
    if (shownMember(view, to)) add('votedMember', to, day);
    if (shownMember(view, to) === false) add(first ? 'ledAstray' : 'votedHonest', to, day);
    if (day !== view.day || view.phase === 'night') continue;
    if (moments.find((each) => each.day === day) === moment) add('opened', to);
    if (had.to > 0) add(from === 'none' ? 'followed' : 'jumpedOn', to, day, had.to);
  }
  for (const { seat: gone, day, how } of view.left) {
    const voted = moments.some((each) => each.day === day && each.by === seat && each.to === gone);
    if (how === 'vote' && shownMember(view, gone) && gone !== seat && !voted) add('spared', gone, day);
  }
  const target = choiceOf(view.ballot.votes, seat)?.target ?? null;
  if (target !== null && target === view.me) add('votesForMe', target);
  else if (target !== null && view.ballot.votes.length > 3 && votersFor(view.ballot.votes, target).length === 1)
    add('alone', target);
  const rival = claims.some(({ by }) => by === seat) && claims.find(({ by }) => by !== seat);
  if (rival) add('rivalClaim', rival.by);
  return facts;
}
