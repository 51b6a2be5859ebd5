import type { Temporal } from 'temporal-polyfill';
import { zonedAt } from './calendar.js';
import { type Dates, isLatvian, readDates } from './dates.js';
import { parseLength } from './length.js';
import { plain } from './plain.js';
import { isSociable, type PartOfDay, readTimesOfDay, splitPartOfDay } from './time-of-day.js';
import { HOUR, MINUTES_A_DAY } from './units.js';
import { splitZone } from './zones.js';

export interface Moment {
  at: number;
  /** It was given as a length from now. */
  relative?: boolean;
  /** Only its date was given, so it may be offered but not taken. */
  untimed?: boolean;
  /** A change of the clocks leaves out the time that was typed. */
  skipped?: boolean;
  /** A change of the clocks shows it twice. */
  repeated?: boolean;
}

const OFFERED_TIMES = { morning: [9 * 60], evening: [19 * 60], night: [21 * 60] };
/** At any hour, someone who names a time this near is likely to mean it. */
const SOON = 3 * HOUR;

/** One moment, or two where the clocks go back and show this time twice. */
function momentsOn(date: Temporal.PlainDate, minutes: number, zone: string): Moment[] {
  const wall = date.toPlainDateTime().add({ minutes });
  const first = wall.toZonedDateTime(zone);
  if (!first.toPlainDateTime().equals(wall)) return [{ at: first.epochMilliseconds, skipped: true }];
  const second = wall.toZonedDateTime(zone, { disambiguation: 'later' });
  if (first.equals(second)) return [{ at: first.epochMilliseconds }];
  return [first, second].map(({ epochMilliseconds }) => ({ at: epochMilliseconds, repeated: true }));
}

function firstToCome(dates: Dates, minutes: number, now: number, zone: string): Moment[] {
  const each = dates.map((date) => momentsOn(date, minutes, zone));
  return each.find((moments) => moments.some(({ at }) => at > now)) ?? each.at(-1) ?? [];
}

/** Each way to cut the text into a day and a time, with the day first or last. */
function cuts(text: string): { day: string; time: string }[] {
  const words = text.split(/[ ,]+/);
  const halves = words.map((_, index) => [words.slice(0, index).join(' '), words.slice(index).join(' ')]);
  return [
    ...halves.map(([day = '', time = '']) => ({ day, time })),
    // After a time, CET is the zone and not the Latvian for Thursday.
    ...halves.reverse().flatMap(([time = '', day = '']) => (day === 'cet' ? [] : { day, time })),
  ];
}

function daysMeant(day: string, today: Temporal.PlainDate, part?: PartOfDay): Dates[] {
  const around = (...offsets: number[]): Dates[] => [offsets.map((days) => today.add({ days }))];
  if (day === '') return around(-1, 0, 1);
  // In the small hours, "tonight" is the night that began yesterday.
  return day === 'this' && part ? around(-1, 0) : readDates(day, today);
}

function byTheClock(text: string, now: number, zone: string): Moment[] {
  const today = zonedAt(now, zone).toPlainDate();
  const { rest, part } = splitPartOfDay(text.replace(/\b(?:toni(?:ght|te)|sovakar|sonakt)\b/, 'this night'));
  const untimed = (): Moment[] =>
    (rest === '' ? [] : daysMeant(rest, today, part))
      .flatMap((dates) => OFFERED_TIMES[part ?? 'evening'].flatMap((time) => firstToCome(dates, time, now, zone)))
      .map((moment) => ({ ...moment, untimed: true }));
  // The year of "Jan 15 2030" is not half past eight.
  const endsInYear = [today.year, today.year + 1].some((year) => rest.endsWith(` ${year}`));
  const dateAlone = endsInYear && /\d.* /.test(rest) ? untimed() : [];
  if (dateAlone.length > 0) return dateAlone;

  for (const { day, time } of cuts(rest)) {
    const times = readTimesOfDay(time, part);
    const days = times.length > 0 ? daysMeant(day, today, part) : [];
    if (days.length === 0) continue;
    // Today's own 00:00 has always gone.
    if (/^(?:today|sodien)$/.test(day) && times[0] === 0) times[0] = MINUTES_A_DAY;
    const moments = days.flatMap((dates) => {
      const readings = times.flatMap((minutes) =>
        firstToCome(dates, minutes, now, zone).map((moment) => {
          const likely = isSociable(minutes) || (moment.at > now && moment.at <= now + SOON);
          return { moment, rank: likely ? 0 : 1 };
        }),
      );
      // Latvian in figures goes by the 24-hour clock.
      const asWritten = (isLatvian(text) && /\d/.test(time)) || times[0] === MINUTES_A_DAY;
      if (!asWritten) readings.sort((a, b) => a.rank - b.rank || a.moment.at - b.moment.at);
      return readings.map(({ moment }) => moment);
    });
    return /^\d\d?\.(?:0[1-9]|1[0-2])$/.test(rest) ? [...moments, ...untimed()] : moments;
  }
  return untimed();
}

function readings(text: string, now: number, zone: string): Moment[] {
  const stamp = /^<t:(\d{1,11})(?::[a-z])?>$|^(\d{10})$/.exec(text);
  if (stamp) return [{ at: Number(stamp[1] ?? stamp[2]) * 1000 }];

  const length = parseLength(text.replace(/^(?:in|after|pec) | (?:from now|later|time)$/g, ''));
  if (length !== null) {
    const fromNow = { at: now + length, relative: true };
    // "19h30" is how much of Europe writes a time, while "1h30" is nearly always a length.
    const hours = /^(\d\d?) ?h ?(?:\d\d)?$/.exec(text)?.[1];
    if (hours === undefined || Number(hours) < 7) return [fromNow];
    const onTheClock = byTheClock(text, now, zone);
    return Number(hours) > 12 || /^0[7-9]/.test(hours) ? [...onTheClock, fromNow] : [fromNow, ...onTheClock];
  }

  const local = byTheClock(text, now, zone);
  if (local.length > 0) return local;
  const { rest, zones } = splitZone(text);
  return zones.flatMap((named) => byTheClock(rest, now, named));
}

function readTyped(typed: string, now: number, zone: string): Moment[] {
  const text = plain(typed)
    .replace(/(\d)t(\d\d:\d\d)(?::[0-5]\d(?:\.\d+)?)?(?:([+-][\d:]+)$)?/, (_, day, time, offset) =>
      [day, time, ...(offset ? [`utc${offset}`] : [])].join(' '),
    )
    .replace(/(\d) ?z$/, '$1 utc')
    .replace(/ ?@ ?/, ' at ')
    .trim();
  const all = text === '' ? [] : readings(text, now, zone);
  return all.filter(({ at }, index) => all.findIndex((each) => each.at === at) === index);
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DOTTED_DATE = /(?<![\d.:])(\d\d?)\.(0?[1-9]|1[0-2])\.(?![\d.])/;

/** Every reading of `in 2h`, `7:30`, `8 pm tomorrow`, `Jan 15 7pm UTC` or `rīt plkst. 19:00`, likeliest first. */
export function readWhen(typed: string, now: number, zone: string): Moment[] {
  // A final dot makes `1.12.` a date, unless only a time could stand there, as in “tomorrow at 19.05.”
  const dated = typed.replace(DOTTED_DATE, (_, day, month) => `${day} ${MONTHS[month - 1]} `);
  const asDate = dated === typed ? [] : readTyped(dated, now, zone);
  return asDate.length > 0 ? asDate : readTyped(typed, now, zone);
}

/** Whether it is unreadable only because its month is too short, as with `Feb 30 7pm`. */
export function namesNoSuchDate(typed: string, now: number, zone: string): boolean {
  const earlier = typed.replace(/(?<![\d:])(?:29|3\d)(?![\d:])/, '28');
  return earlier !== typed && readWhen(earlier, now, zone).length > 0;
}
