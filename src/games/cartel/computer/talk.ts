import { at, sum } from '../../../lib/lists.js';
import type { Move, Seat } from '../../contract.js';
import type { Line } from '../../saying.js';
import type { Voice } from '../../voice.js';
import { inCartel } from '../roles/index.js';
import { roleOf, type View } from '../rules/view.js';
import { suspicions } from './beliefs.js';
import { claimFor } from './claims.js';
import { evidence, freshEvidence } from './evidence.js';
import type { Fact } from './facts.js';
import { claimsIn, type Idea, including, type Memo, type Turn } from './memo.js';
import { phrase } from './phrase.js';
import { backing, myVote, votesToGo } from './record.js';

const MOST_REMARKS_A_DAY = 2;

/** How often, in per cent, it argues by elimination where it could cite a fact. */
const ELIMINATIONS = 12;

/** So many times likelier is clearly likelier. */
const CLEARLY = 1.2;

/** A seat's odds of being a member, over the average of those that the speaker could vote for. */
function standing(view: View, seat: Seat, turn: Turn): number {
  const odds = suspicions(view, claimsIn(turn.said));
  const others = view.living.filter((each) => each !== view.me);
  return (at(odds, seat) * others.length) / sum(others.map((each) => at(odds, each)));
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

function caseAgainst(view: View, seat: Seat, turn: Turn): Idea {
  const guessed = guess(view, seat, turn);
  // The Council most often has to argue by elimination, so the others must too.
  if (guessed.point === 'deduce' && turn.random(100) < ELIMINATIONS) return guessed;
  const fact = freshEvidence(view, seat, turn);
  if (fact) return { point: 'suspect', seat, fact };
  return goingAlong(view, seat) ?? (guessed.point === 'deduce' ? guessed : reasonFor(view, seat, turn));
}

function atNight(view: View, me: Seat, target: Seat, turn: Turn): Idea | null {
  if (!inCartel(roleOf(view))) return null;
  if (view.choices.some((each) => each.by !== me && each.target === target)) return { point: 'second', seat: target };
  const hit = view.votes.findLast(({ by, to }) => by === target && typeof to === 'number' && inCartel(view.roles[to]));
  const claim = claimsIn(turn.said).find(({ by }) => by === target);
  const fact: Fact | undefined =
    typeof hit?.to === 'number'
      ? { kind: 'votedMember', seat: target, other: hit.to, day: hit.day, count: 0 }
      : undefined;
  return { point: 'pick', seat: target, ...(claim ? { claim } : { fact }) };
}

/** What speaks for it, or else against whoever it would put out instead. */
function plea(view: View, me: Seat, turn: Turn): Idea {
  const rival = view.nominees.find((seat) => seat !== me) ?? myVote(view);
  const fact = evidence(view, me, -1, turn) ?? (rival === null ? undefined : freshEvidence(view, rival, turn));
  return { point: 'plead', seat: me, fact };
}

function accused(view: View): Seat[] {
  return view.phase === 'day' ? view.living.filter((seat) => votesToGo(view, seat) === 1) : [];
}

function byDay(view: View, me: Seat, target: Seat | undefined, turn: Turn): Idea | null {
  const spoken = turn.said.filter(({ seat, number, prompted }) => seat === me && number === view.day && !prompted);
  if (spoken.length >= MOST_REMARKS_A_DAY || !view.living.includes(me)) return null;
  const claim = claimFor(view, me, target, turn);
  const pleaded = spoken.some(({ memo }) => memo.point === 'plead' || memo.cornered);
  const cornered = !pleaded && accused(view).includes(me);
  if (target !== undefined) return { ...caseAgainst(view, target, including(turn, claim)), claim, cornered };
  if (cornered) return { ...plea(view, me, including(turn, claim)), claim };
  // It keeps a remark for the reason of its vote, and spends one on a claim only the first time.
  if (!claim || myVote(view) === null || claimsIn(turn.said).some(({ by }) => by === me)) return null;
  const rival = claimsIn(turn.said).find(({ by, role }) => role === claim.role && view.living.includes(by))?.by;
  const suspect = claim.found?.find(({ cartel }) => cartel)?.seat ?? rival;
  if (suspect !== undefined) return { ...reasonFor(view, suspect, including(turn, claim)), claim };
  const [cleared] = claim.found ?? [];
  return { point: cleared ? 'trust' : 'honest', seat: cleared?.seat ?? me, claim };
}

function idea(view: View, me: Seat, move: Move | null, turn: Turn): Idea | null {
  if (view.phase === 'night') return move?.target === undefined ? null : atNight(view, me, move.target, turn);
  if (view.phase !== 'speech') return byDay(view, me, move?.target, turn);
  const claim = claimFor(view, me, undefined, turn);
  return move && { ...plea(view, me, including(turn, claim)), claim };
}

/** It may repeat a fact that has been aired. */
function reasonFor(view: View, seat: Seat, turn: Turn): Idea {
  const fact = evidence(view, seat, 1, turn);
  if (fact) return { point: 'suspect', seat, fact };
  return (seat === myVote(view) ? goingAlong(view, seat) : null) ?? guess(view, seat, turn);
}

/** Likeliest first. It holds to its vote, unless somebody else is clearly likelier. */
function suspects(view: View, me: Seat, turn: Turn): Seat[] {
  const odds = suspicions(view, claimsIn(turn.said));
  const score = (seat: Seat): number => at(odds, seat) * (seat === myVote(view) ? CLEARLY : 1);
  // Among equals each starts from its own seat, or they would all name the first.
  const inTurn = [...view.living.filter((seat) => seat > me), ...view.living.filter((seat) => seat < me)];
  return inTurn.toSorted((a, b) => score(b) - score(a));
}

function opinion(view: View, seat: Seat, turn: Turn): Idea {
  const [claim] = claimsIn(turn.said).flatMap((each) => {
    const found = each.found?.filter((finding) => finding.seat === seat && !finding.cartel) ?? [];
    return each.by === view.me && found.length > 0 ? { ...each, found } : [];
  });
  const odds = standing(view, seat, turn);
  if (seat === myVote(view) || (!claim && odds > CLEARLY)) return reasonFor(view, seat, turn);
  const fact = evidence(view, seat, -1, turn);
  // The Council keeps what it knows to itself, or its trust in a seat with nothing to show would give it away.
  if (claim || (fact && odds < 1)) return { point: 'trust', seat, fact, claim };
  return { point: 'unsure', seat, fact: evidence(view, seat, 1, turn) };
}

/** A person says that they are the Council. It takes that in, may say the same of itself, and tells what it now thinks. */
function onClaim(view: View, me: Seat, seat: Seat, turn: Turn): Idea {
  const again = turn.said.some(({ seat: by, memo }) => by === me && memo.heard?.by === seat);
  const heard = again ? undefined : { by: seat, day: view.day, role: 'council' };
  const claim = heard && claimFor(view, me, seat, including(turn, heard));
  const after = including(including(turn, heard), claim);
  const [odds, rival] = [
    standing(view, seat, after),
    claimsIn(after.said).some(({ by, role }) => by !== seat && role === 'council'),
  ];
  const fact = evidence(view, seat, odds < 1 && !rival ? -1 : 1, after);
  const point = odds < 1 && !rival ? 'trust' : odds > CLEARLY && fact ? 'suspect' : 'unsure';
  return { point, seat, fact, heard, claim };
}

function reply(view: View, me: Seat, { by, sayings: [saying] }: Line, turn: Turn): Idea {
  if (saying?.act === 'claim') return onClaim(view, me, by, turn);
  const about = saying && 'seat' in saying ? saying.seat : undefined;
  const question = about ?? (saying?.act === 'ask-whom' ? 'suspect' : 'vote');
  if (question === me) return { point: 'honest', seat: me, fact: evidence(view, me, -1, turn) };
  if (typeof question === 'number') return opinion(view, question, turn);
  const [mine, ranked] = [myVote(view), suspects(view, me, turn)];
  if (question === 'vote')
    return { ...reasonFor(view, mine ?? at(ranked, 0), turn), undecided: mine === null && view.phase === 'day' };
  const next = ranked.slice(1, 2).find((seat) => standing(view, seat, turn) > 1);
  return { ...reasonFor(view, at(ranked, 0), turn), next };
}

export const voice: Voice<View, Memo> = {
  remark(view, move, turn, context) {
    const found = view.me === null ? null : idea(view, view.me, move, turn);
    return found && { ...phrase(found, view, turn, context), inRoom: view.phase === 'night' };
  },
  hear: () => null,
  answer: (view, line, turn, context) => ({
    ...phrase(reply(view, view.me ?? 0, line, turn), view, turn, context),
    inRoom: view.phase === 'night',
    puzzled: line.sayings.length === 0,
  }),
  responder(_view, { to, sayings }, computers) {
    const charged = sayings.flatMap((each) => (each.act === 'accuse' || each.act === 'urge' ? each.seat : []));
    return [to, ...charged].find((seat) => seat !== undefined && computers.includes(seat)) ?? null;
  },
  accused,
};
