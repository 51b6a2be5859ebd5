/* One person's habits of talk. Each votes as a computer would in that seat, so that only the talk differs. */

import { claimFor } from '../../src/games/cartel/computer/claiming.js';
import { claimsIn } from '../../src/games/cartel/computer/heard.js';
import { GROUNDS, type Turn } from '../../src/games/cartel/computer/memo.js';
import { check } from '../../src/games/cartel/computer/reasons.js';
import { backing, myVote } from '../../src/games/cartel/computer/record.js';
import type { View } from '../../src/games/cartel/rules/view.js';
import type { Seat } from '../../src/games/contract.js';
import type { Reason, Saying } from '../../src/games/saying.js';
import { best } from '../../src/lib/lists.js';
import { pickOne } from '../../src/lib/random.js';

/** What they say in one turn, as they vote for `target` or leave their vote as it is. */
export type Habit = (view: View, me: Seat, target: Seat | undefined, turn: Turn) => Saying[];

/** The best true reason that the record gives, if there is any. */
function argument(view: View, act: 'accuse' | 'defend', seat: Seat, { said }: Turn): Saying[] {
  const reasons: Reason[] = [
    ...view.left.flatMap(({ seat: target }) => (['voted', 'did-not-vote'] as const).map((is) => ({ is, target }))),
    ...(['claimed', 'led', 'switched', 'followed', 'silent'] as const).map((is) => ({ is })),
  ];
  const worth = new Map(
    reasons.map((reason) => {
      const { grounds } = check(view, { seat, against: act === 'accuse', reason }, said);
      return [reason, grounds === 'false' ? 0 : GROUNDS.indexOf(grounds)];
    }),
  );
  const [reason] = best(reasons, (each) => worth.get(each) ?? 0);
  return reason && worth.get(reason) ? [{ act, seat, reason }] : [];
}

const argues: Habit = (view, me, target, turn) => {
  const seat = target ?? myVote(view);
  return [
    ...(seat === null ? [] : argument(view, 'accuse', seat, turn)),
    ...(backing(view, me) > 0 ? argument(view, 'defend', me, turn) : []),
  ];
};

/** When a computer in that seat would: truthfully for the market, and as a bluff for the cartel. */
const claims: Habit = (view, me, target, turn) => {
  const claim = claimFor(view, me, target, turn);
  if (!claim) return [];
  return [
    { act: 'claim', role: claim.role },
    ...(claim.found ?? []).map((found): Saying => ({ act: 'report-inspection', ...found })),
    ...(claim.lent ?? []).map((loan): Saying => ({ act: 'report-loan', ...loan })),
    ...(claim.clue ? [{ act: 'report-clue' as const, seats: claim.clue }] : []),
  ];
};

/** It has "found" its first suspect of each day in the cartel. */
const alwaysCouncil: Habit = (view, _me, target) =>
  target !== undefined && myVote(view) === null && view.day >= view.firstNight
    ? [{ act: 'report-inspection', seat: target, cartel: true }]
    : [{ act: 'claim', role: 'council' }];

const alwaysClue: Habit = (view, me, target, { said, random }) => {
  const second = pickOne(
    view.living.filter((seat) => seat !== me && seat !== target),
    random,
  );
  const told = claimsIn(said).some(({ by }) => by === me);
  return told || target === undefined || second === undefined ? [] : [{ act: 'report-clue', seats: [target, second] }];
};

const alwaysAccuses: Habit = (view, me, target) => {
  const seat = target ?? myVote(view);
  return [{ act: 'defend', seat: me }, ...(seat === null ? [] : [{ act: 'accuse' as const, seat }])];
};

export const habits = {
  'is silent': () => [],
  'reports truthfully': claims,
  'argues from true facts': argues,
  'lies well': (...turn) => [...claims(...turn), ...argues(...turn)],
  'always claims to be the Council': alwaysCouncil,
  'always claims a clue': alwaysClue,
  'accuses at every turn': alwaysAccuses,
} satisfies Record<string, Habit>;
