import type { PhaseName } from '../../games/contract.js';
import type { Game } from '../../games/game.js';
import { afterQuiet, beforeQuiet, type LocalTime } from '../../lib/time/quiet.js';
import { DAY, HOUR, MINUTE } from '../../lib/time/units.js';
import { type Match, paceOf } from '../state/match.js';
import type { Draft } from './draft.js';

/** A shorter phase is played by people who are looking at it. */
const SHORTEST_REMINDED = 10 * MINUTE;

/** A phase that opens just before one of its calendar's dates runs to the next. */
export const SHORTEST_CALENDAR_PHASE = HOUR;

/** People who sit down to a live game are awake, whatever the hour. */
function localTime(match: Match): LocalTime {
  return { zone: match.zone, quiet: paceOf(match) === 'live' ? null : match.quiet };
}

export function wakingTime(match: Match, at: number): number {
  return afterQuiet(at, localTime(match));
}

export function lengthOf(match: Match, game: Game, kind: string): number {
  const chosen = match.values[kind];
  return typeof chosen === 'number' ? chosen : (game.lengths[kind]?.[paceOf(match)] ?? 0);
}

export function hasClock(match: Match): boolean {
  return match.values.clock !== false || !match.narrator;
}

export function deadlineFor(match: Match, openedAt: number, length: number): number {
  return (
    match.club?.calendar?.find((at) => at > openedAt + SHORTEST_CALENDAR_PHASE) ?? wakingTime(match, openedAt + length)
  );
}

/** A phase that was waiting for a narrator's hand needs a deadline once there is no narrator. */
export function ensureDeadline({ match, now }: Draft): void {
  const { turn, pause } = match;
  if (turn) turn.deadline ??= deadlineFor(match, pause?.since ?? now, turn.length);
}

/** Before quiet hours if that is still to come, and otherwise as they end, if the phase outlasts them. */
function awakeBetween(match: Match, at: number, from: number, deadline: number): number | null {
  const choices = [beforeQuiet(at, localTime(match)), wakingTime(match, at)];
  return choices.find((each) => each === at || (each > from && each < deadline)) ?? null;
}

/** With a quarter of the time left, or a day if that is less. */
export function reminderFor(match: Match, from: number, deadline: number): number | null {
  if (deadline - from < SHORTEST_REMINDED) return null;
  return awakeBetween(match, deadline - Math.min(DAY, (deadline - from) / 4), from, deadline);
}

/** When each phase would close if the game began at `start` and nothing ended early. */
export function schedule(match: Match, game: Game, phases: PhaseName[], start: number): number[] {
  let at = start;
  return phases.map(({ kind }) => {
    at = deadlineFor(match, at, lengthOf(match, game, kind));
    return at;
  });
}

/** Gives a game on a calendar new dates. The open phase keeps its deadline, extended or not, unless its own date moved. */
export function reschedule({ match, now }: Draft, calendar: number[]): void {
  const { club, turn } = match;
  if (!club || !turn) return;
  const own = deadlineFor(match, turn.openedAt, turn.length);
  club.calendar = calendar;
  if (own <= now || calendar.includes(own)) return;
  turn.deadline = calendar.find((at) => at > now) ?? turn.deadline;
  turn.remindAt = turn.deadline === null ? null : reminderFor(match, now, turn.deadline);
}

/** Moves everything that the open phase is waiting for. */
export function shiftTurn({ match, now }: Draft, by: number): void {
  const { turn } = match;
  if (!turn || by === 0) return;
  if (turn.deadline !== null) turn.deadline = wakingTime(match, turn.deadline + by);
  if (turn.heldUntil !== null) turn.heldUntil = wakingTime(match, turn.heldUntil + by);
  if (turn.remindAt !== null) turn.remindAt = awakeBetween(match, turn.remindAt + by, now, turn.deadline ?? now);
  turn.computersAt = turn.computersAt.map((at) => at + by);
}

/** For time in which nobody could play: a pause, or downtime. */
export function shiftClocks(draft: Draft, by: number): void {
  const { match, now } = draft;
  const deadline = match.turn?.deadline ?? null;
  // A game on a calendar keeps its date, unless that would leave less than the time lost, up to a day.
  const onCalendar = match.club?.calendar && deadline !== null;
  shiftTurn(draft, onCalendar ? Math.max(0, now + Math.min(by, DAY) - deadline) : by);
  match.touchedAt += by;
  for (const offer of match.offers) {
    offer.publicAt += by;
    offer.until = wakingTime(match, offer.until + by);
  }
}
