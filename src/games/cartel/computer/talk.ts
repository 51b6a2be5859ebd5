import { at, best, range, sum } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import type { Question, Voice } from '../../voice.js';
import { majority, votersFor } from '../rules/tally.js';
import { roleOf, type View } from '../rules/view.js';
import { type Claim, suspicions } from './beliefs.js';
import { type Fact, factsAbout, weightOf } from './facts.js';
import { claimsIn, type Memo, type Turn } from './memo.js';
import { phrase } from './phrase.js';
import { backing, lastChance, myVote } from './record.js';

const MOST_REMARKS_A_DAY = 2;

/** In how many cases of ten a seat claims to be the Council, when it or a seat that it would clear is nearly out, or on a last chance. */
const CLAIMS_IN_TEN = { council: 8, cartel: 1, entrepreneur: 0 };

/** So many times likelier is clearly likelier. */
const CLEARLY = 1.2;

type Idea = Omit<Memo, 'used'>;

function same(a: Fact | undefined, b: Fact): boolean {
  return a?.kind === b.kind && a.seat === b.seat && a.other === b.other && a.day === b.day;
}

/** The most telling fact against a seat, or for it with a `sign` of -1. One that has been aired today comes last. */
function evidence(view: View, seat: Seat, sign: 1 | -1, { said, random }: Turn): Fact | undefined {
  const facts = factsAbout(view, seat, claimsIn(said)).filter((fact) => sign * weightOf(fact) > 0);
  const aired = (fact: Fact): boolean => said.some(({ number, memo }) => number === view.day && same(memo.fact, fact));
  return pickOne(
    best(facts, (fact) => sign * weightOf(fact) + fact.day - 100 * Number(aired(fact))),
    random,
  );
}

function caseAgainst(view: View, seat: Seat, turn: Turn): Idea {
  const [fact, count] = [evidence(view, seat, 1, turn), backing(view, seat)];
  const earlier = turn.said.filter(({ number, seat: by }) => number === view.day && by !== view.me);
  const after = earlier.find(({ memo }) => memo.point === 'suspect' && fact && same(memo.fact, fact))?.seat;
  if (fact && after === undefined) return { point: 'suspect', seat, fact };
  if (count > 1 || (count > 0 && after === undefined)) return { point: 'join', seat, count };
  return after === undefined ? { point: 'hunch', seat } : { point: 'agree', seat, after };
}

/** The Council tells of a real inspection. A member makes one up, for a night that it has not accounted for. */
function claimFor(view: View, me: Seat, turn: Turn, atRisk: (seat: Seat) => boolean): Claim | undefined {
  const role = roleOf(view) ?? 'entrepreneur';
  const made = claimsIn(turn.said).filter(({ by }) => by === me);
  const others = view.living.filter((seat) => seat !== me && seat !== myVote(view));
  const invented = range(view.day + 1)
    .slice(view.firstNight)
    .flatMap((night) => others.map((cleared) => ({ by: me, night, cleared })));
  const found = view.inspections.map(({ day, target }) => ({ by: me, night: day, cleared: target }));
  const fresh = (role === 'council' ? found : invented).filter(
    ({ night, cleared }) =>
      others.includes(cleared) && !made.some((each) => each.night === night || each.cleared === cleared),
  );
  const worthIt = fresh.filter(
    ({ cleared }) =>
      lastChance(view) || atRisk(me) || (atRisk(cleared) && (role === 'council' || view.roles[cleared] === 'cartel')),
  );
  return turn.random(10) < CLAIMS_IN_TEN[role] ? pickOne(worthIt, turn.random) : undefined;
}

function atNight(view: View, me: Seat, target: Seat, turn: Turn): Idea | null {
  if (roleOf(view) !== 'cartel') return null;
  if (view.choices.some((each) => each.by !== me && each.target === target)) return { point: 'second', seat: target };
  const hit = view.votes.findLast(
    ({ by, to }) => by === target && typeof to === 'number' && view.roles[to] === 'cartel',
  );
  const claim = claimsIn(turn.said).find(({ by }) => by === target);
  const fact: Fact | undefined =
    typeof hit?.to === 'number'
      ? { kind: 'votedMember', seat: target, other: hit.to, day: hit.day, count: 0 }
      : undefined;
  return { point: 'pick', seat: target, ...(claim ? { claim } : { fact }) };
}

function idea(view: View, me: Seat, move: Move | null, turn: Turn): Idea | null {
  if (view.phase === 'night') return move?.target === undefined ? null : atNight(view, me, move.target, turn);
  if (view.phase === 'speech') {
    if (!move) return null;
    const rival = at(
      view.nominees.filter((seat) => seat !== me),
      0,
    );
    const fact = evidence(view, me, -1, turn) ?? evidence(view, rival, 1, turn);
    return { point: 'plead', seat: me, fact, claim: claimFor(view, me, turn, (seat) => seat === me) };
  }
  const spoken = turn.said.filter(({ seat, number, prompted }) => seat === me && number === view.day && !prompted);
  if (spoken.length >= MOST_REMARKS_A_DAY || !view.living.includes(me)) return null;
  const atRisk = (seat: Seat): boolean =>
    seat !== move?.target && votersFor(view.ballot.votes, seat).length >= Math.max(2, majority(view.ballot) - 2);
  const claim = spoken.length > 0 || move ? claimFor(view, me, turn, atRisk) : undefined;
  const claimed = claim && claim.cleared !== move?.target ? { claim } : null;
  if (move?.target !== undefined) return { ...caseAgainst(view, move.target, turn), ...claimed };
  if (spoken.length === 0 || !(claimed || atRisk(me))) return null;
  return claim && !atRisk(me)
    ? { point: 'trust', seat: claim.cleared, claim }
    : { point: 'plead', seat: me, fact: evidence(view, me, -1, turn), ...claimed };
}

/** An answer may repeat a fact that has been aired, and speaks of joining others only where it has. */
function reasonFor(view: View, seat: Seat, turn: Turn): Idea {
  const [fact, others] = [
    evidence(view, seat, 1, { ...turn, said: turn.said.filter(({ memo }) => memo.claim) }),
    backing(view, seat),
  ];
  if (fact) return { point: 'suspect', seat, fact };
  return seat === myVote(view) && others > 0 ? { point: 'join', seat, count: others + 1 } : { point: 'hunch', seat };
}

/** It holds to its vote, unless somebody else is clearly likelier. */
function chiefSuspect(view: View, odds: number[]): Seat {
  const others = view.living.filter((seat) => seat !== view.me);
  // Among equals each starts from its own seat, or they would all name the first.
  const inTurn = [...others.filter((seat) => seat > (view.me ?? 0)), ...others];
  return at(
    best(inTurn, (seat) => at(odds, seat) * (seat === myVote(view) ? CLEARLY : 1)),
    0,
  );
}

function opinion(view: View, seat: Seat, odds: number[], turn: Turn): Idea {
  const others = view.living.filter((each) => each !== view.me);
  const average = sum(others.map((each) => at(odds, each))) / others.length;
  const vouched = claimsIn(turn.said).some(({ by, cleared }) => by === view.me && cleared === seat);
  if (seat === myVote(view) || (!vouched && at(odds, seat) > CLEARLY * average)) return reasonFor(view, seat, turn);
  const fact = evidence(view, seat, -1, turn);
  // The Council keeps what it knows to itself, or its trust in a seat with nothing to show would give it away.
  return vouched || (fact && at(odds, seat) < average) ? { point: 'trust', seat, fact } : { point: 'unsure', seat };
}

function reply(view: View, question: Question, turn: Turn): Idea {
  if (question === view.me) return { point: 'honest', seat: question, fact: evidence(view, question, -1, turn) };
  const odds = suspicions(view, claimsIn(turn.said));
  if (typeof question === 'number') return opinion(view, question, odds, turn);
  return reasonFor(view, (question === 'vote' ? myVote(view) : null) ?? chiefSuspect(view, odds), turn);
}

export const voice: Voice<View, Memo> = {
  remark(view, move, turn, context) {
    const found = view.me === null ? null : idea(view, view.me, move, turn);
    return found && { ...phrase(found, view, turn, context), inRoom: view.phase === 'night' };
  },
  answer: (view, question, turn, context) => phrase(reply(view, question, turn), view, turn, context),
};
