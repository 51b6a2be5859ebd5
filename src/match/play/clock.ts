import type { Phase } from '../../games/contract.js';
import { DAY } from '../../lib/time/units.js';
import { dailyTime, extendedDaily, resumedDaily } from '../state/daily.js';
import { type Match, paceOf } from '../state/match.js';
import { type Clock, closesAt, type OpenPhase } from '../state/phase.js';
import { awakeBetween, deadlineFor, hasClock, lengthOf, reminderFor, wakingTime } from '../state/schedule.js';
import { running } from '../state/snapshot.js';
import { computerTurns } from './computers/turns.js';
import type { Draft } from './draft.js';

function timed(match: Match, from: number, deadline: number): Clock {
  return { is: 'timed', deadline, remindAt: reminderFor(match, from, deadline) };
}

/** The phase that `state` is in, opening now. */
export function newPhase(draft: Draft, state: unknown, phase: Phase, byItself: boolean): OpenPhase {
  const { match, game, now } = draft;
  const length = lengthOf(match, game, phase.kind) * (paceOf(match) === 'live' ? phase.turns : 1);
  const deadline = deadlineFor(match, now, length);
  return {
    kind: phase.kind,
    number: phase.number,
    openedAt: now,
    length,
    clock: hasClock(match) ? timed(match, now, deadline) : { is: 'manual' },
    computers: computerTurns(draft, state, dailyTime(match) === null ? length : Math.min(length, deadline - now)),
    unseenIn: [],
    excused: false,
    turnedAt: byItself ? now : null,
    decidedAt: null,
    spent: [],
    speeches: [],
    board: { moves: 0, buriedBy: 0 },
  };
}

/** A phase that was waiting for a narrator's hand needs a deadline once there is no narrator. */
export function ensureDeadline({ match, now }: Draft): void {
  if (match.status !== 'running' || match.phase.clock.is !== 'manual') return;
  const deadline = deadlineFor(match, match.pause?.since ?? now, match.phase.length);
  match.phase.clock = { is: 'timed', deadline, remindAt: null };
}

/** Gives a game on a calendar new dates. The open phase keeps its deadline, extended or not, unless its own date moved. */
export function reschedule(draft: Draft, calendar: number[]): void {
  const [match, { now }] = [running(draft), draft];
  const { club, phase } = match;
  if (!club) return;
  const own = deadlineFor(match, phase.openedAt, phase.length);
  club.calendar = calendar;
  if (own <= now || calendar.includes(own) || phase.clock.is !== 'timed') return;
  phase.clock = timed(match, now, calendar.find((at) => at > now) ?? phase.clock.deadline);
}

/** Moves everything that the open phase is waiting for. */
export function shiftPhase(draft: Draft, by: number): void {
  const match = running(draft);
  const { phase } = match;
  const { clock } = phase;
  if (by === 0) return;
  if (clock.is === 'held') clock.until = wakingTime(match, clock.until + by);
  if (clock.is === 'timed') {
    const later = dailyTime(match) === null ? clock.deadline + by : extendedDaily(match, clock.deadline, by);
    clock.deadline = wakingTime(match, later);
    clock.remindAt &&= awakeBetween(match, clock.remindAt + by, draft.now, clock.deadline);
  }
  for (const turn of phase.computers) turn.at += by;
}

function makeUpFor(draft: Draft, lost: number): void {
  const [match, { now }] = [running(draft), draft];
  const { phase } = match;
  const { clock } = phase;
  if (dailyTime(match) === null || clock.is !== 'timed' || lost === 0) {
    const closes = closesAt(phase);
    // A game on a calendar keeps its date, unless that would leave less than the time lost, up to a day.
    const dated = match.club?.calendar && closes !== null;
    shiftPhase(draft, dated ? Math.max(0, now + Math.min(lost, DAY) - closes) : lost);
    return;
  }
  phase.lost = (phase.lost ?? 0) + lost;
  const playableFrom = phase.openedAt + phase.lost;
  const deadline = wakingTime(match, resumedDaily(match, clock.deadline, { now, lost, playableFrom }));
  const moved = deadline - clock.deadline;
  clock.deadline = deadline;
  clock.remindAt &&= awakeBetween(match, Math.max(now, clock.remindAt + moved), now, deadline);
  for (const turn of phase.computers) turn.at += Math.min(lost, moved);
}

/** For time in which nobody could play: a pause, or downtime. */
export function shiftClocks(draft: Draft, by: number): void {
  const match = running(draft);
  match.touchedAt += by;
  makeUpFor(draft, by);
  for (const offer of match.offers) {
    offer.publicAt += by;
    offer.until = wakingTime(match, offer.until + by);
  }
}
