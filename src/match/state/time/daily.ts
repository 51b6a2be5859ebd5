import type { Frozen } from '../../../lib/frozen.js';
import { nextWallTime } from '../../../lib/time/calendar.js';
import { covers, timeAwake } from '../../../lib/time/quiet.js';
import { DAY, HOUR, MINUTE } from '../../../lib/time/units.js';
import { type Match, paceOf } from '../match.js';

/** The least time to play that a phase gets, and how much of it is outside quiet hours. */
export const SHORTEST_DAILY = { inAll: 12 * HOUR, awake: 4 * HOUR };

/** A restart on the stroke of the hour is not worth a whole day. */
const BRIEF = 5 * MINUTE;

/** The time of day at which every phase closes, in minutes after midnight, if the game has one. */
export function dailyTime(match: Frozen<Match>): number | null {
  const { values, quiet, club } = match;
  if (typeof values.at !== 'number' || paceOf(match) === 'live' || club?.calendar) return null;
  // A rematch keeps its settings, though the server may have changed its quiet hours.
  return quiet && covers(quiet, values.at) ? quiet.to : values.at;
}

export function wholeDays(length: number): number {
  return Math.max(1, Math.round(length / DAY));
}

function nextDaily(match: Frozen<Match>, after: number): number {
  return nextWallTime(after, dailyTime(match) ?? 0, match.zone);
}

function firstDailyThat(match: Frozen<Match>, from: number, serves: (deadline: number) => boolean): number {
  let deadline = from;
  while (!serves(deadline)) deadline = nextDaily(match, deadline);
  return deadline;
}

function leaves(match: Frozen<Match>, from: number, deadline: number, least: typeof SHORTEST_DAILY): boolean {
  return deadline - from >= least.inAll && timeAwake(from, deadline, match) >= least.awake;
}

export function dailyDeadline(match: Frozen<Match>, openedAt: number, length: number): number {
  let deadline = firstDailyThat(match, openedAt, (each) => leaves(match, openedAt, each, SHORTEST_DAILY));
  for (let day = 1; day < wholeDays(length); day++) deadline = nextDaily(match, deadline);
  return deadline;
}

/** An extension is as long as was asked, and the next phase returns to the hour. Whole days go by the calendar. */
export function extendedDaily(match: Frozen<Match>, deadline: number, by: number): number {
  const onTheHour = nextDaily(match, deadline + by - HOUR - 1);
  return by % DAY === 0 && onTheHour <= deadline + by + HOUR ? onTheHour : deadline + by;
}

/**
 * The deadline once `lost` time has ended `now`. It stands if as much is left as was lost, and if the phase, counted
 * from `playableFrom`, is still long enough. Otherwise it is the first day's that will do.
 */
export function resumedDaily(
  match: Frozen<Match>,
  deadline: number,
  { now, lost, playableFrom }: { now: number; lost: number; playableFrom: number },
): number {
  const owed = {
    inAll: Math.min(lost, SHORTEST_DAILY.inAll),
    awake: Math.min(timeAwake(now - Math.min(lost, DAY), now, match), SHORTEST_DAILY.awake),
  };
  const serves = (each: number): boolean =>
    each - playableFrom >= SHORTEST_DAILY.inAll && leaves(match, now, each, owed);
  return lost < BRIEF && !serves(deadline) ? deadline + lost : firstDailyThat(match, deadline, serves);
}
