import type { Phase } from '../../games/contract.js';
import { DAY } from '../../lib/time/units.js';
import { patience } from '../state/limits.js';
import { type Match, paceOf } from '../state/match.js';
import { running } from '../state/snapshot.js';
import { resumedDaily } from '../state/time/daily.js';
import type { Pause } from '../state/time/phase.js';
import { closesAt, type OpenPhase, type Timer } from '../state/time/phase.js';
import {
  awakeBetween,
  deadlineFor,
  extendedDeadline,
  hasClock,
  lengthOf,
  policyOf,
  reminderFor,
  wakingTime,
} from '../state/time/schedule.js';
import { computerTurns } from './computers/turns.js';
import type { Draft } from './draft.js';

function timerTo(match: Match, from: number, deadline: number): Timer {
  return { deadline, remindAt: reminderFor(match, from, deadline) };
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
    clock: { is: 'running', since: now, timer: hasClock(match) ? timerTo(match, now, deadline) : null },
    computers: computerTurns(draft, state, Math.min(length, deadline - now)),
    excused: false,
    turnedAt: byItself ? now : null,
    closing: null,
    spent: {
      cue: false,
      toldOfRejection: false,
      powers: [],
      says: [],
      speeches: [],
      questions: [],
      smallTalk: [],
      reminders: [],
      defences: [],
      roomLines: [],
    },
    buriedBy: 0,
  };
}

/** A phase that was waiting for a narrator's hand needs a deadline once there is no narrator. */
export function ensureDeadline({ match, now }: Draft): void {
  if (match.status !== 'running' || match.phase.clock.is === 'held') return;
  const { clock, length } = match.phase;
  clock.timer ??= { deadline: deadlineFor(match, match.pause?.since ?? now, length), remindAt: null };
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
  if (clock.is === 'held' || !clock.timer) return;
  const { deadline } = clock.timer;
  const place = before.findLastIndex((at) => at <= deadline);
  const date = calendar.filter((at) => at > now)[place];
  if (date !== undefined && date !== before[place]) clock.timer = timerTo(match, now, date);
}

/** Moves everything that the open phase is waiting for. */
export function shiftPhase(draft: Draft, by: number): void {
  const match = running(draft);
  const { clock, computers } = match.phase;
  if (by === 0) return;
  if (clock.is === 'held') clock.until = wakingTime(match, clock.until + by);
  else if (clock.timer) {
    const { timer } = clock;
    timer.deadline = extendedDeadline(match, timer.deadline, by);
    timer.remindAt &&= awakeBetween(match, timer.remindAt + by, draft.now, timer.deadline);
  }
  for (const turn of computers) turn.at += by;
}

function makeUpFor(draft: Draft, lost: number): void {
  const [match, { now }] = [running(draft), draft];
  const { clock, openedAt, computers } = match.phase;
  const [policy, closes, timer] = [policyOf(match), closesAt(match.phase), clock.is !== 'held' && clock.timer];
  if (policy.is !== 'daily' || !timer || lost === 0) {
    // A game on a calendar keeps its date, unless that would leave less than the time lost, up to a day.
    const dated = policy.is === 'calendar' && closes !== null;
    shiftPhase(draft, dated ? Math.max(0, now + Math.min(lost, DAY) - closes) : lost);
    return;
  }
  timer.lost = (timer.lost ?? 0) + lost;
  const playableFrom = openedAt + timer.lost;
  const deadline = wakingTime(match, resumedDaily(policy, timer.deadline, { now, lost, playableFrom }));
  const moved = deadline - timer.deadline;
  timer.deadline = deadline;
  timer.remindAt &&= awakeBetween(match, Math.max(now, timer.remindAt + moved), now, deadline);
  for (const turn of computers) turn.at += Math.min(lost, moved);
}

/** Stops the clocks. Moves are still taken, but no phase ends. */
export function stopClocks(
  draft: Draft,
  why: Pause['why'],
  { firm = false, afterPractice }: { firm?: boolean; afterPractice?: true } = {},
): void {
  const [match, { now }] = [running(draft), draft];
  const { pause } = match;
  const wait = why === 'host' ? patience.pause[paceOf(match)] : patience.broken;
  const times = { since: pause?.since ?? now, until: wakingTime(match, now + wait) };
  const hostPause = pause?.why === 'host' ? { until: pause.until, firm: pause.firm } : null;
  if (why === 'channel') match.pause = { why, ...times, hostPause };
  else match.pause = why === 'host' ? { why, ...times, firm, afterPractice } : { why, ...times };
}

/** For time in which nobody could play: a pause, or downtime. */
export function shiftClocks(draft: Draft, by: number): void {
  const match = running(draft);
  match.touchedAt += by;
  match.phase.earliestEnd &&= match.phase.earliestEnd + by;
  makeUpFor(draft, by);
  for (const offer of match.offers) {
    offer.publicAt += by;
    offer.until = wakingTime(match, offer.until + by);
  }
}
