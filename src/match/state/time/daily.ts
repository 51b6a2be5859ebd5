import { nextWallTime } from '../../../lib/time/calendar.js';
import { type LocalTime, timeAwake } from '../../../lib/time/quiet.js';
import { DAY, HOUR, MINUTE } from '../../../lib/time/units.js';

/** Every phase closes at one time of day, given in minutes after midnight. */
export interface Daily extends LocalTime {
  is: 'daily';
  minutes: number;
}

/** The least time to play that a phase gets, and how much of it is outside quiet hours. */
export const SHORTEST_DAILY = { inAll: 12 * HOUR, awake: 4 * HOUR };

/** A restart on the stroke of the hour is not worth a whole day. */
const BRIEF = 5 * MINUTE;

export function wholeDays(length: number): number {
  return Math.max(1, Math.round(length / DAY));
}

function nextDaily(daily: Daily, after: number): number {
  return nextWallTime(after, daily.minutes, daily.zone);
}

function firstDailyThat(daily: Daily, from: number, serves: (deadline: number) => boolean): number {
  let deadline = from;
  while (!serves(deadline)) deadline = nextDaily(daily, deadline);
  return deadline;
}

function leaves(daily: Daily, from: number, deadline: number, least: typeof SHORTEST_DAILY): boolean {
  return deadline - from >= least.inAll && timeAwake(from, deadline, daily) >= least.awake;
}

export function dailyDeadline(daily: Daily, openedAt: number, length: number): number {
  let deadline = firstDailyThat(daily, openedAt, (each) => leaves(daily, openedAt, each, SHORTEST_DAILY));
  for (let day = 1; day < wholeDays(length); day++) deadline = nextDaily(daily, deadline);
  return deadline;
}

/** An extension is as long as was asked, and the next phase returns to the hour. Whole days go by the calendar. */
export function extendedDaily(daily: Daily, deadline: number, by: number): number {
  const onTheHour = nextDaily(daily, deadline + by - HOUR - 1);
  return by % DAY === 0 && onTheHour <= deadline + by + HOUR ? onTheHour : deadline + by;
}

/**
 * The deadline once `lost` time has ended `now`. It stands if as much is left as was lost, and if the phase, counted
 * from `playableFrom`, is still long enough. Otherwise it is the first day's that will do.
 */
export function resumedDaily(
  daily: Daily,
  deadline: number,
  { now, lost, playableFrom }: { now: number; lost: number; playableFrom: number },
): number {
  const owed = {
    inAll: Math.min(lost, SHORTEST_DAILY.inAll),
    awake: Math.min(timeAwake(now - Math.min(lost, DAY), now, daily), SHORTEST_DAILY.awake),
  };
  const serves = (each: number): boolean =>
    each - playableFrom >= SHORTEST_DAILY.inAll && leaves(daily, now, each, owed);
  return lost < BRIEF && !serves(deadline) ? deadline + lost : firstDailyThat(daily, deadline, serves);
}
