import type { Move, Seat } from '../../contract.js';
import type { Voice } from '../../voice.js';
import { inCartel } from '../roles/index.js';
import { roleOf, type View } from '../rules/view.js';
import { reply } from './answers.js';
import { caseAgainst, caseForPick, plea, reasonFor } from './cases.js';
import { claimFor } from './claiming.js';
import { evidence } from './evidence.js';
import { claimsIn } from './heard.js';
import { hear, responder } from './hearing.js';
import { type Idea, including, type Memo, saidOn, type Turn } from './memo.js';
import { offers, word } from './offers.js';
import { phrase } from './phrase.js';
import { plannedPick } from './plans.js';
import { backing, myVote, votesToGo } from './record.js';

const MOST_REMARKS_A_DAY = 2;

/** How often, in per cent, it asks for an explanation as it casts the first vote on a name. */
const CHALLENGES = 20;

function atNight(view: View, me: Seat, seat: Seat, turn: Turn): Idea | null {
  // A plan has had its answer already.
  if (!inCartel(roleOf(view)) || plannedPick(view, turn.said) === seat) return null;
  const seconds = view.choices.some(({ by, target }) => by !== me && target === seat);
  return seconds ? { point: 'second', seat } : caseForPick(view, seat, turn);
}

function accused(view: View): Seat[] {
  return view.phase === 'day' ? view.living.filter((seat) => votesToGo(view, seat) === 1) : [];
}

/** Only in the first round, so that the answer has time to come, and only once a day of any seat. */
function challenges(view: View, { point, seat }: Idea, { turn, said, random }: Turn): boolean {
  if (turn > 0 || view.phase !== 'day' || backing(view, seat) > 0 || !(point === 'suspect' || point === 'hunch'))
    return false;
  const asked = said.some(({ number, memo }) => number === view.day && memo.asks && memo.seat === seat);
  return !asked && random(100) < CHALLENGES;
}

function unprompted(view: View, me: Seat, target: Seat | undefined, turn: Turn): Idea | null {
  const spoken = saidOn(view.day, me, turn.said).filter(({ prompted, memo }) => !prompted && !isOnlyAnswer(memo));
  if (spoken.length >= MOST_REMARKS_A_DAY) return null;
  const claim = claimFor(view, me, target, turn);
  const after = including(turn, claim);
  const pleaded = spoken.some(({ memo }) => memo.point === 'plead' || memo.cornered);
  const cornered = !pleaded && view.phase === 'day' && votesToGo(view, me) === 1;
  if (target !== undefined) {
    const idea = caseAgainst(view, target, after);
    return { ...idea, claim, cornered, asks: !claim && challenges(view, idea, turn) };
  }
  if (cornered) return { ...plea(view, me, after), claim };
  // It keeps a remark for the reason of its vote, and spends one on a claim only the first time.
  const mine = myVote(view);
  if (!claim || mine === null || claimsIn(turn.said).some(({ by }) => by === me)) return null;
  const rival = claimsIn(turn.said).find(({ by, role }) => role === claim.role && view.living.includes(by))?.by;
  // A late claim that accuses nobody is mostly a bluff, so it gets no wording of its own.
  const suspect = claim.found?.find(({ cartel }) => cartel)?.seat ?? rival ?? mine;
  return { ...reasonFor(view, suspect, after), claim };
}

export function isOnlyAnswer({ answers, point, notes }: Memo): boolean {
  return answers !== undefined && !point && !notes;
}

/** What it owes a computer that has asked it to explain. */
function explanation(view: View, me: Seat, turn: Turn): Idea['answers'] {
  const asked = turn.said.find(({ number, memo }) => number === view.day && memo.asks && memo.seat === me);
  if (!asked || saidOn(view.day, me, turn.said).some(({ memo }) => memo.answers)) return undefined;
  return { to: asked.seat, fact: evidence(view, me, -1, turn) };
}

export function ideaFor(view: View, me: Seat, move: Move | null, turn: Turn): Idea | null {
  if (!view.living.includes(me)) return null;
  if (view.phase === 'night') return move?.target === undefined ? null : atNight(view, me, move.target, turn);
  if (view.phase === 'speech') {
    const claim = move ? claimFor(view, me, undefined, turn) : undefined;
    return move && { ...plea(view, me, including(turn, claim)), claim };
  }
  const [idea, answers] = [unprompted(view, me, move?.target, turn), explanation(view, me, turn)];
  return answers ? { seat: me, ...idea, answers } : idea;
}

export const voice = {
  remark(view, move, turn, context) {
    const idea = view.me === null ? null : ideaFor(view, view.me, move, turn);
    return idea && phrase(idea, view, turn, context);
  },
  answer: (view, line, turn, context) => phrase(reply(view, view.me ?? 0, line, turn), view, turn, context),
  hear,
  responder,
  offers,
  word,
  accused,
} satisfies Voice<View, Memo>;
