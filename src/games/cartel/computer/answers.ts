import { at, best } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Line, Saying } from '../../saying.js';
import { role } from '../roles/index.js';
import { choiceOf } from '../rules/state.js';
import { targetsOf, type View } from '../rules/view.js';
import { CLEARLY, caseForPick, opinion, plea, reasonFor, standing, suspects } from './cases.js';
import { shownHolder } from './claim.js';
import { claimFor } from './claiming.js';
import { evidence } from './evidence.js';
import { factsAbout } from './facts.js';
import { claimsIn } from './heard.js';
import { isConfession, reportOf, roleClaimed, type Stand, sidedWith, standOf } from './hearing.js';
import { accusations, type Idea, including, type Note, saidOn, type Turn } from './memo.js';
import { computer } from './moves.js';
import { planOf } from './plans.js';
import { check } from './reasons.js';
import { momentsOf, myVote } from './record.js';

/** A computer with a line to answer. `turn` has heard the line, and `before` has not. */
interface Asked {
  view: View;
  me: Seat;
  line: Line;
  turn: Turn;
  before: Turn;
}

function noting(idea: Idea, ...notes: Note[]): Idea {
  return { ...idea, notes: [...notes, ...(idea.notes ?? [])] };
}

function chief({ view, me, turn }: Asked): Seat {
  const ranked = suspects(view, me, turn);
  return ranked.find((seat) => view.phase === 'day' || view.nominees.includes(seat)) ?? at(ranked, 0);
}

/** It says where its vote will go, if it has one to cast and it is not there already. */
function promising({ view, me, line }: Asked, seat: Seat): Pick<Idea, 'promise'> {
  const may = view.phase === 'day' || (view.nominees.includes(seat) && !view.nominees.includes(me));
  return may && seat !== myVote(view) ? { promise: { seat, to: line.by, after: view.votes.length } } : {};
}

function defence({ view, me, turn }: Asked): Idea {
  const fact = evidence(view, me, -1, turn);
  return view.ballot.votes.some(({ target }) => target === me)
    ? plea(view, me, turn)
    : { point: 'honest', seat: me, fact };
}

function onCharge(asked: Asked, stand: Stand): Idea {
  const { view, line, turn, before } = asked;
  const [{ seat }, { grounds, fact }, top] = [stand, check(view, stand, before.said), chief(asked)];
  if (top === seat && seat === myVote(view)) return { ...reasonFor(view, seat, turn), reaction: 'agreed' };
  if (top === seat) {
    const why = fact ?? evidence(view, seat, 1, turn);
    const notes: Note[] = why ? [] : [{ is: grounds === 'none' ? 'onYourWord' : 'granted' }];
    const promise = promising(asked, seat);
    return { reaction: 'moved', notes, seat, fact: why, ...promise, point: promise.promise ? undefined : 'suspect' };
  }
  if (top === line.by) return noting({ ...reasonFor(view, top, turn), reaction: 'unmoved' }, { is: 'doubtYou' });
  const trusted = opinion(view, seat, turn);
  if (trusted.point === 'trust') return { ...trusted, reaction: 'unmoved' };
  const notes: Note[] = [{ is: grounds === 'none' ? 'noReason' : 'granted' }, { is: 'likelier', seat: top }];
  return { reaction: 'unmoved', notes, seat, fact: evidence(view, top, 1, turn) };
}

function onDefence(asked: Asked, stand: Stand): Idea {
  const { view, turn, before } = asked;
  const [{ seat }, { grounds, fact }, top] = [stand, check(view, stand, before.said), chief(asked)];
  const why: Note = { is: grounds === 'none' ? 'noReason' : 'granted' };
  if (top === seat) return noting({ ...reasonFor(view, seat, turn), reaction: 'unmoved' }, why);
  if (seat === myVote(view) || seat === chief({ ...asked, turn: before })) {
    const notes: Note[] = fact ? [] : [{ is: 'onYourWord' }];
    return { reaction: 'moved', notes, seat, fact, ...(seat === myVote(view) && promising(asked, top)) };
  }
  if (fact && standing(view, seat, turn) < 1) return { reaction: 'agreed', point: 'trust', seat, fact };
  const own = opinion(view, seat, turn);
  if (own.point === 'unsure') return noting(own, why);
  return { ...own, reaction: own.point === 'trust' ? 'agreed' : 'unmoved' };
}

function onStand(asked: Asked, stand: Stand): Idea {
  const { view, me, line, turn, before } = asked;
  const [{ seat, against }, { grounds }] = [stand, check(view, stand, before.said)];
  if (!view.living.includes(seat)) return { seat, notes: [{ is: 'gone', seat }] };
  if (grounds === 'false') return noting(seat === me && against ? defence(asked) : { seat }, { is: 'untrue' });
  if (seat === me && !against) return { seat, notes: [{ is: 'obliged' }] };
  if (seat === me) return noting(defence(asked), ...(grounds === 'none' ? [] : [{ is: 'granted' as const }]));
  const idea = against ? onCharge(asked, stand) : onDefence(asked, stand);
  const answered = saidOn(view.day, me, turn.said).some(({ memo }) => memo.reaction && memo.to === line.by);
  return turn === before && answered ? { ...idea, reaction: 'repeated' } : idea;
}

/** Why the whole table can see that a claim is false, if it can. */
function flawIn({ view, line, before }: Asked): Note | undefined {
  const id = line.sayings.map(roleClaimed).findLast(Boolean) ?? '';
  if (role(id).unique && !view.decks.some((deck) => id in deck)) return { is: 'noSuchRole', role: id };
  const holder = role(id).unique ? shownHolder(view, id) : undefined;
  if (holder !== undefined) return { is: 'roleShown', seat: holder, role: id };
  const impossible = line.sayings.some((saying) => reportOf(view, line.by, saying, before.said) === 'impossible');
  return impossible ? { is: 'impossible' } : undefined;
}

/** It may claim a role in return, and then says whether it believes the speaker, and what follows. */
function onClaim(first: Asked): Idea {
  const { view, me, line } = first;
  const [seat, flaw] = [line.by, flawIn(first)];
  if (flaw) return { reaction: 'doubted', notes: [flaw], seat };
  const claim = claimFor(view, me, undefined, first.turn);
  const asked = { ...first, turn: including(first.turn, claim) };
  const { turn } = asked;
  const facts = factsAbout(view, seat, claimsIn(turn.said));
  const rival = facts.find(({ kind }) => kind === 'rivalClaim');
  const found = line.sayings.flatMap((each) => (each.act === 'report-inspection' && each.cartel ? each.seat : []));
  const [odds, top] = [standing(view, seat, turn), chief(asked)];
  if (found.includes(me))
    return { ...plea(view, me, turn), reaction: 'doubted', claim, ...(top === seat && promising(asked, seat)) };
  if (odds >= 1) {
    const fact = rival ?? evidence(view, seat, 1, turn);
    return { reaction: 'doubted', point: odds > CLEARLY && fact ? 'suspect' : 'unsure', seat, fact, claim };
  }
  const named = line.sayings.flatMap((each) => {
    const stand = standOf(view, line, each, turn.said);
    return each.act === 'report-clue' ? each.seats : stand?.against ? stand.seat : [];
  });
  const [pointed] = best(
    [...found, ...named].filter((each) => each !== me && view.living.includes(each)),
    (each) => standing(view, each, turn),
  );
  const cleared = line.sayings.some((each) => 'cartel' in each && !each.cartel && each.seat === myVote(view));
  const moves = top !== myVote(view) && (top === pointed || myVote(view) === seat || cleared);
  const promise = moves ? promising(asked, top) : {};
  if (top === pointed) return { ...reasonFor(view, top, turn), reaction: 'believed', claim, ...promise };
  return { reaction: 'believed', point: 'trust', seat, fact: evidence(view, seat, -1, turn), claim, ...promise };
}

/** The reason that it gave at the time, or else what the record shows of that vote. */
function recalled({ view, me, turn }: Asked, seat: Seat, day: number): Idea {
  const given = saidOn(day, me, turn.said).filter(({ memo }) => memo.seat === seat && memo.recalls === undefined);
  const persuaded = given.flatMap(({ memo }) => memo.notes ?? []).find(({ is }) => is === 'persuaded');
  if (persuaded) return { seat, notes: [persuaded] };
  const reasons = given.filter(({ memo }) => accusations.some((point) => point === memo.point));
  const { point, fact } = (reasons.findLast(({ prompted }) => !prompted) ?? reasons[0])?.memo ?? {};
  const joined = momentsOf(view).findLast((each) => each.by === me && each.day === day && each.to === seat)?.had.to;
  return { point: point ?? (joined ? 'join' : 'hunch'), seat, fact, recalls: day };
}

function onWhy(asked: Asked, { seat, day }: { seat?: Seat; day?: number }): Idea {
  const { view, me, turn } = asked;
  if (seat === me) return defence(asked);
  const [mine, today] = [myVote(view), (day ?? view.day) >= view.day];
  if (today && (seat ?? mine) === mine) {
    if (mine !== null) return reasonFor(view, mine, turn);
    if (view.phase === 'day') return { ...reasonFor(view, chief(asked), turn), undecided: true };
  }
  const cast = view.votes.findLast(
    (each) =>
      each.by === me && (today || each.day === day) && typeof each.to === 'number' && each.to === (seat ?? each.to),
  );
  if (cast) return recalled(asked, Number(cast.to), cast.day);
  if (seat === undefined) return { seat: me, notes: [{ is: 'noVoteThatDay', day: today ? view.day : day }] };
  const note: Note = today ? { is: 'neverVoted', seat } : { is: 'notThatDay', seat, day };
  return noting(view.living.includes(seat) ? opinion(view, seat, turn) : { seat }, note);
}

function onWhom(asked: Asked, seat: Seat | undefined): Idea {
  const { view, me, turn } = asked;
  if (seat === me) return { point: 'honest', seat, fact: evidence(view, me, -1, turn) };
  if (seat !== undefined)
    return view.living.includes(seat) ? opinion(view, seat, turn) : { seat, notes: [{ is: 'gone', seat }] };
  const ranked = suspects(view, me, turn);
  const next = ranked.slice(1, 2).find((each) => standing(view, each, turn) > 1);
  return { ...reasonFor(view, at(ranked, 0), turn), next };
}

function byDay(asked: Asked, saying: Saying): Idea | undefined {
  const { view, me, line, turn, before } = asked;
  if (isConfession(saying)) {
    const promise = chief(asked) === line.by && promising(asked, line.by);
    return { seat: line.by, notes: [{ is: 'confessed' }], ...promise };
  }
  const id = roleClaimed(saying);
  if (id !== undefined) return role(id).unique ? onClaim(asked) : onStand(asked, { seat: line.by, against: false });
  if (saying.act === 'ask-why') return onWhy(asked, saying);
  if (saying.act === 'ask-whom') return onWhom(asked, saying.seat);
  const sides = saying.act === 'agree' || saying.act === 'disagree';
  if (saying.act === 'agree' && sidedWith(line, saying.seat, before.said) === me)
    return { seat: me, notes: [{ is: 'obliged' }] };
  const stand = standOf(view, line, saying, before.said);
  if (stand) return onStand(asked, stand);
  return sides ? noting(reasonFor(view, chief(asked), turn), { is: 'noReason' }) : undefined;
}

function inRoom({ view, me, line, turn, before }: Asked, saying: Saying): Idea | undefined {
  const plan = planOf(view, line, saying, before.said);
  const only = (note: Note): Idea => ({ seat: me, notes: [note] });
  if (plan?.is === 'blame') return plan.seat === me ? plea(view, me, turn) : only({ is: 'willBlame', seat: plan.seat });
  if (plan?.is === 'claim') return only({ is: plan.seat === me ? 'willClaim' : 'leavesClaim', role: plan.role });
  if (saying.act === 'claim' || saying.act === 'plan-claim') return only({ is: 'cannotClaim' });
  if (saying.act === 'plan-pick') {
    const [{ seat }, theirs] = [saying, choiceOf(view.choices, line.by)?.target ?? saying.seat];
    if (!targetsOf(view).includes(seat)) return only({ is: 'cannotPick', seat });
    return theirs === seat ? { point: 'second', seat } : only({ is: 'changePick', seat });
  }
  if (saying.act === 'agree') return only({ is: 'obliged' });
  if (!['ask-whom', 'ask-why', 'disagree'].includes(saying.act)) return undefined;
  const pick = computer(view, turn)?.target ?? choiceOf(view.choices, me)?.target ?? null;
  return pick === null ? undefined : caseForPick(view, pick, turn);
}

/** Of several things in one line, it answers the most pressing. */
function urgency(saying: Saying, me: Seat): number {
  if (isConfession(saying)) return 6;
  const id = roleClaimed(saying);
  if (id !== undefined && role(id).unique) return 5;
  if (saying.act.startsWith('ask') || saying.act.startsWith('plan')) return 4;
  if (saying.act === 'accuse' || saying.act === 'urge') return saying.seat === me ? 3 : 2;
  return saying.act === 'chat' ? 0 : 1;
}

export function reply(view: View, me: Seat, line: Line, turn: Turn): Idea {
  const last = turn.said.at(-1);
  const isNew = last?.seat === line.by && last.number === view.day && last.memo.used.length === 0;
  const asked = { view, me, line, turn, before: isNew ? { ...turn, said: turn.said.slice(0, -1) } : turn };
  const answer = (saying: Saying): Idea | undefined => {
    if (saying.act === 'chat') return { seat: me, reaction: saying.kind };
    if (saying.act === 'ask-fact') return { seat: me, topic: saying.topic };
    return (view.phase === 'night' ? inRoom : byDay)(asked, saying);
  };
  const sayings = line.sayings.toSorted((a, b) => urgency(b, me) - urgency(a, me));
  for (const saying of sayings) {
    const idea = answer(saying);
    if (idea) return { ...idea, to: line.by };
  }
  return { seat: me, reaction: 'puzzled' };
}
