import type { PhaseName } from '../../../games/contract.js';
import type { Game } from '../../../games/game.js';
import type { Frozen } from '../../../lib/frozen.js';
import { afterQuiet, beforeQuiet, type LocalTime } from '../../../lib/time/quiet.js';
import { DAY, HOUR, MINUTE } from '../../../lib/time/units.js';
import { patience } from '../limits.js';
import { type Match, type Offer, paceOf, type Running } from '../match.js';
import { dailyDeadline, dailyTime, wholeDays } from './daily.js';
import { closesAt } from './phase.js';

/** A shorter phase is played by people who are looking at it. */
const SHORTEST_REMINDED = 10 * MINUTE;

/** A phase that opens just before one of its calendar's dates runs to the next. */
export const SHORTEST_CALENDAR_PHASE = HOUR;

/** People who sit down to a live game are awake, whatever the hour. */
function localTime(match: Frozen<Match>): LocalTime {
  return { zone: match.zone, quiet: paceOf(match) === 'live' ? null : match.quiet };
}

export function wakingTime(match: Frozen<Match>, at: number): number {
  return afterQuiet(at, localTime(match));
}

export function lengthOf(match: Frozen<Match>, game: Game, kind: string): number {
  const chosen = match.values[kind];
  const length = typeof chosen === 'number' ? chosen : (game.lengths[kind]?.[paceOf(match)] ?? 0);
  return dailyTime(match) === null ? length : wholeDays(length) * DAY;
}

export function hasClock(match: Frozen<Match>): boolean {
  return match.values.clock !== false || !match.narrator;
}

export function deadlineFor(match: Frozen<Match>, openedAt: number, length: number): number {
  if (dailyTime(match) !== null) return dailyDeadline(match, openedAt, length);
  const date = match.club?.calendar?.find((at) => at > openedAt + SHORTEST_CALENDAR_PHASE);
  return date ?? wakingTime(match, openedAt + length);
}

/** Before quiet hours if that is still to come, and otherwise as they end, if the phase outlasts them. */
export function awakeBetween(match: Frozen<Match>, at: number, from: number, deadline: number): number | null {
  const choices = [beforeQuiet(at, localTime(match)), wakingTime(match, at)];
  return choices.find((each) => each === at || (each > from && each < deadline)) ?? null;
}

/** With a quarter of the time left, or a day if that is less. */
export function reminderFor(match: Frozen<Match>, from: number, deadline: number): number | null {
  if (deadline - from < SHORTEST_REMINDED) return null;
  return awakeBetween(match, deadline - Math.min(DAY, (deadline - from) / 4), from, deadline);
}

/** When each phase would close if the game began at `start` and nothing ended early. */
export function schedule(match: Frozen<Match>, game: Game, phases: PhaseName[], start: number): number[] {
  let at = start;
  return phases.map(({ kind }) => {
    at = deadlineFor(match, at, lengthOf(match, game, kind));
    return at;
  });
}

export function lobbyExpiry(match: Frozen<Match>): number {
  return wakingTime(match, match.touchedAt + patience.lobby[paceOf(match)]);
}

/** Over a term, a seat waits for a newcomer or its owner's return until just before the last round closes. */
export function offerEnds({ club, phase }: Frozen<Running>, { until }: Offer): number {
  return club?.calendar ? Math.max(club.calendar.at(-1) ?? 0, closesAt(phase) ?? 0) - 1 : until;
}
