import type { Phase } from '../../games/contract.js';
import { DAY } from '../../lib/time/units.js';
import { type Match, paceOf } from '../state/match.js';
import { running } from '../state/snapshot.js';
import { dailyTime, extendedDaily, resumedDaily } from '../state/time/daily.js';
import { type Clock, closesAt, type OpenPhase } from '../state/time/phase.js';
import { awakeBetween, deadlineFor, hasClock, lengthOf, reminderFor, wakingTime } from '../state/time/schedule.js';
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
    buriedBy: 0,
  };
}

/** A phase that was waiting for a narrator's hand needs a deadline once there is no narrator. */
export function ensureDeadline({ match, now }: Draft): void {
  if (match.status !== 'running' || match.phase.clock.is !== 'manual') return;
  const deadline = deadlineFor(match, match.pause?.since ?? now, match.phase.length);
  match.phase.clock = { is: 'timed', deadline, remindAt: null };
}

/**
 * Gives a game on a calendar new dates. The open phase keeps its place among those to come, which is not the first if
 * it has been extended past one. It keeps its very deadline unless the date in that place has changed.
 */
export function reschedule(draft: Draft, calendar: number[]): void {
  const [{ club, phase }, { match, now }] = [running(draft), draft];
  if (!club) return;
  const { clock } = phase;
  const before = (club.calendar ?? []).filter((at) => at > now);
  club.calendar = calendar;
  if (clock.is !== 'timed') return;
  const place = before.findLastIndex((at) => at <= clock.deadline);
  const date = calendar.filter((at) => at > now)[place];
  if (date !== undefined && date !== before[place]) phase.clock = timed(match, now, date);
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
