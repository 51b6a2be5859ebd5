import { at, sum } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { inCartel } from '../roles/index.js';
import type { View } from '../rules/view.js';
import { suspicions } from './beliefs.js';
import { evidence, freshEvidence } from './evidence.js';
import type { Fact } from './facts.js';
import { claimsIn } from './heard.js';
import { type Idea, saidOn, type Turn } from './memo.js';
import { backing, myVote } from './record.js';

/* The case that a computer makes for or against a seat, whether it was asked or not. */

/** How often, in per cent, it argues by elimination where it could cite a fact. */
const ELIMINATIONS = 12;

/** So many times likelier is clearly likelier. */
export const CLEARLY = 1.2;

/** A seat's odds of being a member, over the average of those that the speaker could vote for. */
export function standing(view: View, seat: Seat, turn: Turn): number {
  const odds = suspicions(view, turn);
  const others = view.living.filter((each) => each !== view.me);
  return (at(odds, seat) * others.length) / sum(others.map((each) => at(odds, each)));
}

/** Likeliest first. It holds to its vote, or to its word, unless somebody else is clearly likelier. */
export function suspects(view: View, me: Seat, turn: Turn): Seat[] {
  const [odds, held] = [suspicions(view, turn), promised(view, turn)?.seat ?? myVote(view)];
  const score = (seat: Seat): number => at(odds, seat) * (seat === held ? CLEARLY : 1);
  // Among equals each starts from its own seat, or they would all name the first.
  const inTurn = [...view.living.filter((seat) => seat > me), ...view.living.filter((seat) => seat < me)];
  return inTurn.toSorted((a, b) => score(b) - score(a));
}

/** A vote that it has said today it would cast, and has yet to. */
export function promised(view: View, { said }: Turn): Idea['promise'] {
  const last = saidOn(view.day, view.me, said).findLast(({ memo }) => memo.promise)?.memo.promise;
  return last && !view.votes.slice(last.after).some(({ by }) => by === view.me) ? last : undefined;
}

/** Only where somebody else was on that name before it. */
function goingAlong(view: View, seat: Seat): Idea | null {
  const first = view.ballot.votes.find(({ target }) => target === seat);
  if (!first || first.by === view.me) return null;
  const count = backing(view, seat) + Number(myVote(view) === seat);
  return backing(view, seat) > 1 ? { point: 'join', seat, count } : { point: 'agree', seat, after: first.by };
}

function guess(view: View, seat: Seat, turn: Turn): Idea {
  return { point: view.ballots.length > 0 && standing(view, seat, turn) >= 1 ? 'deduce' : 'hunch', seat };
}

/** As it votes, with whatever would be news to the table. */
export function caseAgainst(view: View, seat: Seat, turn: Turn): Idea {
  const promise = promised(view, turn);
  if (promise?.seat === seat) return { seat, notes: [{ is: 'persuaded', seat, other: promise.to }] };
  const guessed = guess(view, seat, turn);
  // The Council most often has to argue by elimination, so the others must too.
  if (guessed.point === 'deduce' && turn.random(100) < ELIMINATIONS) return guessed;
  const fact = freshEvidence(view, seat, turn);
  if (fact) return { point: 'suspect', seat, fact };
  return goingAlong(view, seat) ?? (guessed.point === 'deduce' ? guessed : reasonFor(view, seat, turn));
}

/** It may repeat a fact that has been aired. */
export function reasonFor(view: View, seat: Seat, turn: Turn): Idea {
  const fact = evidence(view, seat, 1, turn);
  if (fact) return { point: 'suspect', seat, fact };
  return (seat === myVote(view) ? goingAlong(view, seat) : null) ?? guess(view, seat, turn);
}

/** What speaks for it, or else against whoever it would put out instead. */
export function plea(view: View, me: Seat, turn: Turn): Idea {
  const rival = view.nominees.find((seat) => seat !== me) ?? myVote(view);
  const fact = evidence(view, me, -1, turn) ?? (rival === null ? undefined : freshEvidence(view, rival, turn));
  return { point: 'plead', seat: me, fact };
}

export function opinion(view: View, seat: Seat, turn: Turn): Idea {
  const [claim] = claimsIn(turn.said).flatMap((each) => {
    const found = each.found?.filter((finding) => finding.seat === seat && !finding.cartel) ?? [];
    return each.by === view.me && found.length > 0 ? { ...each, found } : [];
  });
  const odds = standing(view, seat, turn);
  const held = seat === myVote(view) && !promised(view, turn);
  if (held || (!claim && odds > CLEARLY)) return reasonFor(view, seat, turn);
  const fact = evidence(view, seat, -1, turn);
  // The Council keeps what it knows to itself, or its trust in a seat with nothing to show would give it away.
  if (claim || (fact && odds < 1)) return { point: 'trust', seat, fact, claim };
  return { point: 'unsure', seat, fact: evidence(view, seat, 1, turn) };
}

/** Why the cartel should name a seat tonight. */
export function caseForPick(view: View, seat: Seat, turn: Turn): Idea {
  const hit = view.votes.findLast(({ by, to }) => by === seat && typeof to === 'number' && inCartel(view.roles[to]));
  const claim = claimsIn(turn.said).findLast(({ by }) => by === seat);
  const fact: Fact | undefined = claim
    ? { kind: 'claimed', seat, other: seat, day: claim.day, count: 0, role: claim.role }
    : hit && { kind: 'votedMember', seat, other: Number(hit.to), day: hit.day, count: 0 };
  return { point: 'pick', seat, fact };
}
