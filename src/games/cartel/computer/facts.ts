import type { Seat } from '../../contract.js';
import { inCartel, role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { choiceOf } from '../rules/state.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import type { Claim } from './claim.js';
import { shownHolder, standingClaims } from './claim.js';
import { dawnsOf, type Moment, momentsOf, shownMember, wasQuiet } from './record.js';

/** Something that the whole table has seen of `seat`. `other` is whom it concerns. */
export interface Fact {
  kind: FactKind;
  seat: Seat;
  other: Seat;
  day: number;
  count: number;
  /** The role that has been claimed, for a fact about a claim. */
  role?: RoleId;
}

/** How much each kind tells against a seat. Below zero, it speaks for them. */
const WEIGHTS = {
  /** `other` says that they are the Council, and found them in the cartel. */
  reported: 16,
  /** `other` says that their clue names them and one more, who was shown to be honest. */
  lastOfClue: 15,
  /** Both claim the same role. */
  rivalClaim: 14,
  /** Claims a role, which nobody else does. */
  claimed: 12,
  /** Moved off `other`, who had `count` votes and was in the cartel. */
  movedOff: 9,
  /** Never voted for `other` on the day that they were shown to be in the cartel. */
  spared: 7,
  /** Cast the first vote against `other` on the day that they were voted out, and shown to be honest. */
  ledAstray: 6,
  /** Cast the last of the votes that stood against such a player. */
  finishedOff: 6,
  /** `other` voted for them, and left at the next dawn. */
  accuserLeft: 5,
  /** Ended a day on the same name as `other`, who was shown to be in the cartel, and it was no known member's. */
  votedWith: 5,
  /** Voted for `other`, who was shown to be honest. */
  votedHonest: 4,
  /** `other` says that their clue names them and one more, neither of whom has been shown. */
  inClue: 6,
  /** Cast no vote on an earlier day. */
  satOut: 4,
  /** Changed their vote today to `other`, who had `count` already. */
  jumpedOn: 3,
  /** Is voting for `other`, the speaker. */
  votesForMe: 2.5,
  /** Is the only one to have voted for `other` today, while every other name has company. */
  alone: 2,
  passed: 2,
  /** Cast today's first vote, for `other`. */
  opened: 1.5,
  /** Voted today for `other`, when they had `count` already. */
  followed: 1,
  /** `other` says that they are the Council, and cleared them. */
  vouched: -8,
  /** `other` says that they are the Bank, and lent to them on a night when nobody left. */
  saved: -7.5,
  /** Claims a role, which nobody else does or has been shown to be. */
  unopposed: -7,
  /** Voted for `other`, who was shown to be in the cartel. */
  votedMember: -5,
  /** `other` voted for them, and was shown to be in the cartel. */
  hunted: -3,
};
export type FactKind = keyof typeof WEIGHTS;

export function weightOf({ kind }: Fact): number {
  return WEIGHTS[kind];
}

type Add = (kind: FactKind, other: Seat, day?: number, count?: number, role?: RoleId) => void;

function fromVotes(view: View, seat: Seat, add: Add): void {
  const [moments, dawns] = [momentsOf(view), dawnsOf(view)];
  for (const moment of moments) {
    const { by, from, to, day, had } = moment;
    if (to === seat && shownMember(view, by)) add('hunted', by, day);
    else if (to === seat && dawns.get(day + 1)?.includes(by)) add('accuserLeft', by, day);
    if (by !== seat) continue;
    // A quit drops votes, and nothing says at which point in the day, so that day's counts can't be replayed.
    const counted = !view.left.some((gone) => gone.how === 'quit' && gone.day === day);
    const today = moments.filter((each) => each.day === day);
    const [earlier, later] = [today.slice(0, today.indexOf(moment)), today.slice(today.indexOf(moment) + 1)];
    const isBack = (each: Moment): boolean => each.by === seat && each.to === from;
    if (counted && typeof from === 'number' && shownMember(view, from) && !later.some(isBack))
      add('movedOff', from, day, had.from);
    if (to === 'pass') add('passed', seat, day);
    if (typeof to !== 'number') continue;
    if (shownMember(view, to) !== null) add(shownMember(view, to) ? 'votedMember' : 'votedHonest', to, day);
    if (day !== view.day || choiceOf(view.ballot.votes, seat)?.target !== to || view.phase !== 'day') continue;
    if (earlier.length === 0) add('opened', to);
    // Whoever comes back to a name that they had voted for is following nobody.
    const returns = earlier.some((each) => each.by === seat && each.to === to);
    if (counted && had.to > 0 && !returns) add(from === 'none' ? 'followed' : 'jumpedOn', to, day, had.to);
  }
}

/** A vote that was withdrawn or moved finished nobody off. */
function lastOn({ ballots }: View, seat: Seat, day: number): Seat | undefined {
  return ballots.findLast((ballot) => ballot.day === day)?.votes.findLast(({ target }) => target === seat)?.by;
}

function fromVerdicts(view: View, seat: Seat, add: Add): void {
  const moments = momentsOf(view);
  for (const { seat: gone, day, how } of view.left) {
    if (how !== 'vote' || gone === seat) continue;
    const voters = moments.filter((each) => each.day === day && each.to === gone).map(({ by }) => by);
    if (shownMember(view, gone)) {
      if (!voters.includes(seat)) add('spared', gone, day);
    } else if (voters[0] === seat) add('ledAstray', gone, day);
    else if (lastOn(view, gone, day) === seat) add('finishedOff', gone, day);
  }
  for (const { day, votes } of view.ballots.filter((ballot) => ballot.day < view.day)) {
    if (!moments.some((each) => each.day === day && each.by === seat)) add('satOut', seat, day);
    const target = choiceOf(votes, seat)?.target ?? null;
    if (target === null || shownMember(view, target)) continue;
    for (const voter of votersFor(votes, target)) if (shownMember(view, voter)) add('votedWith', voter, day);
  }
}

function fromBoard(view: View, seat: Seat, add: Add): void {
  const { votes } = view.ballot;
  const target = choiceOf(votes, seat)?.target ?? null;
  if (target === null) return;
  const company = momentsOf(view).some(({ day, by, to }) => day === view.day && to === target && by !== seat);
  const rest = votedFor(votes).filter((each) => each !== target);
  if (target === view.me) add('votesForMe', target);
  else if (!company && rest.length > 0 && rest.every((each) => votersFor(votes, each).length > 1)) add('alone', target);
}

function fromClaims(view: View, heard: Claim[], seat: Seat, add: Add): void {
  const claims = standingClaims(heard).filter((claim) => role(claim.role).unique && !inCartel(claim.role));
  const own = claims.find(({ by }) => by === seat);
  if (own) {
    const rivals = heard.filter((claim) => claim.by !== seat && claim.role === own.role);
    const rival = claims.find(({ by, role: id }) => by !== seat && id === own.role && shownMember(view, by) !== true);
    if (rival) add('rivalClaim', rival.by, view.day, 0, own.role);
    // Where anyone may claim a role, doing so is nothing against them.
    else if (!setupNamed(view.setup).claims) add('claimed', seat, view.day, 0, own.role);
    const possible = view.decks.some((deck) => own.role in deck) && shownHolder(view, own.role) === undefined;
    if (rivals.length === 0 && possible) add('unopposed', seat, view.day, 0, own.role);
  }
  for (const { by, found = [], lent = [], clue = [] } of claims.filter(
    (claim) => shownMember(view, claim.by) !== true,
  )) {
    const loan = lent.findLast((each) => each.seat === seat && wasQuiet(view, each.night));
    if (loan) add('saved', by, loan.night);
    const finding = found.findLast((each) => each.seat === seat);
    if (finding) add(finding.cartel ? 'reported' : 'vouched', by);
    const [second] = clue.includes(seat) ? clue.filter((each) => each !== seat) : [];
    const shown = second === undefined ? true : shownMember(view, second);
    if (!shown) add(shown === null ? 'inClue' : 'lastOfClue', by);
  }
}

/** For a seat that is still playing. */
export function factsAbout(view: View, seat: Seat, claims: Claim[]): Fact[] {
  const facts: Fact[] = [];
  const add: Add = (kind, other, day = view.day, count = 0, claimed) =>
    void facts.push({ kind, seat, other, day, count, ...(claimed && { role: claimed }) });
  for (const source of [fromVotes, fromVerdicts, fromBoard]) source(view, seat, add);
  fromClaims(view, claims, seat, add);
  return facts;
}
