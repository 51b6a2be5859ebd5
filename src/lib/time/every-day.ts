import { minutesAt, wallTime, zonedAt } from './calendar.js';
import { plain } from './plain.js';
import { covers, type Quiet } from './quiet.js';
import { likelyTimesOfDay, minutesBetween, readRange } from './time-of-day.js';
import { MINUTES_A_DAY } from './units.js';
import { splitZone } from './zones.js';

/* Times that come round every day, by the clocks of one zone. One typed with another zone is converted as of today. */

function isNight(hours: Quiet): boolean {
  return covers(hours, 3 * 60) && minutesBetween(hours.from, hours.to) <= 14 * 60;
}

function converter(now: number, from: string, to: string): (minutes: number) => number {
  if (from === to) return (minutes) => minutes % MINUTES_A_DAY;
  return (minutes) => minutesAt(wallTime(zonedAt(now, from).toPlainDate(), minutes % MINUTES_A_DAY, from), to);
}

function inAnyZone<T>(typed: string, zone: string, read: (text: string, zone: string) => T[]): T[] {
  const local = read(plain(typed), zone);
  if (local.length > 0) return local;
  const { rest, zones } = splitZone(plain(typed));
  return zones.flatMap((named) => read(rest, named));
}

/** Every reading, in minutes after midnight, likeliest first. */
export function readDailyTime(typed: string, now: number, zone: string): number[] {
  return [...new Set(inAnyZone(typed, zone, (text, named) => likelyTimesOfDay(text).map(converter(now, named, zone))))];
}

/** The hours as written, and then any other reading that takes in the night, as 22:00 to 07:00 does for `10-7`. */
export function readQuietHours(typed: string, now: number, zone: string): Quiet[] {
  const all = inAnyZone(typed, zone, (text, named) => {
    const [starts, ends] = readRange(text) ?? [[], []];
    const convert = converter(now, named, zone);
    return starts
      .flatMap((from) => ends.map((to) => ({ from: from % MINUTES_A_DAY, to: to % MINUTES_A_DAY })))
      .filter((hours, index) => index === 0 || isNight(hours))
      .map(({ from, to }) => ({ from: convert(from), to: convert(to) }));
  });
  return all.filter(({ from, to }, index) => all.findIndex((each) => each.from === from && each.to === to) === index);
}

export function isOff(typed: string): boolean {
  return /^(?:off|none|no|never|nav|ne|izslegt[sa]?)$/.test(plain(typed));
}
