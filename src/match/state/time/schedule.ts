import type { PhaseName } from '../../../games/contract.js';
import type { Game } from '../../../games/game.js';
import type { Frozen } from '../../../lib/frozen.js';
import { afterQuiet, beforeQuiet, covers, type LocalTime } from '../../../lib/time/quiet.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../lib/time/units.js';
import { limits, patience } from '../limits.js';
import { type Match, type Offer, paceOf, type Running } from '../match.js';
import { type Daily, dailyDeadline, extendedDaily, wholeDays } from './daily.js';
import { closesAt } from './phase.js';

/** A shorter phase is played by people who are looking at it. */
const SHORTEST_REMINDED = 10 * MINUTE;

/** A phase that opens just before one of its calendar's dates runs to the next. */
export const SHORTEST_CALENDAR_PHASE = HOUR;

/** How deadlines are set: a phase's length after it opens, at one time of day, or on the dates of a club's term. */
type DeadlinePolicy = { is: 'rolling' } | Daily | { is: 'calendar'; dates: readonly number[] };

export function policyOf(match: Frozen<Match>): DeadlinePolicy {
  const { values, zone, quiet, club } = match;
  if (club?.calendar) return { is: 'calendar', dates: club.calendar };
  if (typeof values.at !== 'number' || paceOf(match) === 'live') return { is: 'rolling' };
  // A rematch keeps its settings, though the server may have changed its quiet hours.
  return { is: 'daily', minutes: quiet && covers(quiet, values.at) ? quiet.to : values.at, zone, quiet };
}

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
  return policyOf(match).is === 'daily' ? wholeDays(length) * DAY : length;
}

export function hasClock(match: Frozen<Match>): boolean {
  return match.values.clock !== false || !match.narrator;
}

export function deadlineFor(match: Frozen<Match>, openedAt: number, length: number): number {
  const policy = policyOf(match);
  if (policy.is === 'daily') return dailyDeadline(policy, openedAt, length);
  const dates = policy.is === 'calendar' ? policy.dates : [];
  return dates.find((at) => at > openedAt + SHORTEST_CALENDAR_PHASE) ?? wakingTime(match, openedAt + length);
}

export function extendedDeadline(match: Frozen<Match>, deadline: number, by: number): number {
  const policy = policyOf(match);
  return wakingTime(match, policy.is === 'daily' ? extendedDaily(policy, deadline, by) : deadline + by);
}

/** What a host gets who extends a phase and does not say by how much. */
export function usualExtension(match: Frozen<Running>): number {
  const half = Math.max(limits.shortestPhase, Math.round(match.phase.length / 2 / SECOND) * SECOND);
  return policyOf(match).is === 'daily' ? DAY : half;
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
export function offerEnds(match: Frozen<Running>, { until }: Offer): number {
  const policy = policyOf(match);
  return policy.is === 'calendar' ? Math.max(policy.dates.at(-1) ?? 0, closesAt(match.phase) ?? 0) - 1 : until;
}
