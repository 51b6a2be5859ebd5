import { Temporal } from 'temporal-polyfill';
import { fold } from '../text.js';
import { parseLength } from './length.js';
import { plain } from './plain.js';

/** In ISO order: Monday is 1. */
export const weekdays = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

const latvianWeekdays = ['pirmdiena', 'otrdiena', 'tresdiena', 'ceturtdiena', 'piektdiena', 'sestdiena', 'svetdiena'];

const daysAhead = new Map(
  Object.entries({ today: 0, tomorrow: 1, sodien: 0, sovakar: 0, rit: 1, ritdien: 1, parit: 2 }),
);

/** Reads `tue`, `Tuesdays`, `otrdien` or `Otrdienās` as 2. A beginning that fits two days is not guessed at. */
export function parseWeekday(typed: string): number | null {
  const text = fold(typed).replace(/(?<=day|^wed|diena)s$/, '');
  const [only, second] = [...weekdays.entries(), ...latvianWeekdays.entries()].filter(([, day]) =>
    day.startsWith(text),
  );
  return text.length < 2 || !only || second ? null : only[0] + 1;
}

/** Reads `19:00`, `19.00`, `19h`, `1900`, `7pm`, `7:30 p.m.`, `noon` or `plkst. 19` as minutes after midnight. */
export function parseTimeOfDay(typed: string): number | null {
  const text = plain(typed)
    .replace(/^(plkst\.?|pulksten)\s*/, '')
    .replace(/^(noon|pusdienlaik[as])$/, '12pm')
    .replace(/^(midnight|pusnakt[is])$/, '12am');
  const [, hours, minutes = '0', half] = /^(\d{1,2})(?:[:.h ]?(\d\d)|h)?\s*(?:([ap])\.?m?\.?)?$/.exec(text) ?? [];
  const hour = Number(hours);
  if (hours === undefined || Number(minutes) > 59 || hour > (half ? 12 : 23) || (half && hour === 0)) return null;
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(minutes);
}

export function formatTimeOfDay(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function zonedAt(at: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(zone);
}

/** The instant at which a zone's clocks show this time on this date, whatever daylight saving has done. */
export function wallTime(date: Temporal.PlainDate, minutes: number, zone: string): number {
  const plainTime = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return date.toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
}

export function nextWallTime(after: number, minutes: number, zone: string, weekday?: number): number {
  for (let date = zonedAt(after, zone).toPlainDate(); ; date = date.add({ days: 1 })) {
    const at = wallTime(date, minutes, zone);
    if (at > after && (weekday ?? date.dayOfWeek) === date.dayOfWeek) return at;
  }
}

/** Reads `in 2h`, `45m`, `19:00`, `tomorrow 7pm`, `tue at 19.00`, `pēc 2 stundām` or `rīt plkst. 19:00`. */
export function parseWhen(typed: string, now: number, zone: string): number | null {
  const text = plain(typed);
  const length = parseLength(text.replace(/^(in|pec)\s+/, ''));
  if (length !== null) return now + length;
  const [, day, time = ''] = /^(?:(?!(?:at|plkst|pulksten)\b)([a-z]+),?\s+)?(?:at\s+)?(.+)$/.exec(text) ?? [];
  const minutes = parseTimeOfDay(time);
  if (minutes === null) return null;
  if (day === undefined) return nextWallTime(now, minutes, zone);
  const days = daysAhead.get(day);
  if (days !== undefined) {
    const date = zonedAt(now, zone).toPlainDate();
    return wallTime(date.add({ days }), minutes, zone);
  }
  const weekday = parseWeekday(day);
  return weekday === null ? null : nextWallTime(now, minutes, zone, weekday);
}
