import { Temporal } from 'temporal-polyfill';
import type { Catalogues, Language } from '../language.js';
import { numbers } from '../numbers.js';
import { fold } from '../text.js';

/** Folded, and in ISO order: Monday is 1. */
export const weekdays: Catalogues<string[]> = {
  en: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
  lv: ['pirmdiena', 'otrdiena', 'tresdiena', 'ceturtdiena', 'piektdiena', 'sestdiena', 'svetdiena'],
};
const everyWeekday = Object.values(weekdays).flatMap((days) => [...days.entries()]);

/** Reads `tue`, `every Tuesday`, `otrdien` or `Otrdienās` as 2. A beginning that fits two days is not guessed at. */
export function parseWeekday(typed: string): number | null {
  const text = fold(typed)
    .replace(/^(?:on|every|each|this|katru|so) /, '')
    .replace(/(?<=day|^wed|diena)s$/, '')
    .replace(/dienu$/, 'diena');
  const [only, second] = everyWeekday.filter(([, day]) => day.startsWith(text));
  return text.length < 2 || !only || second ? null : only[0] + 1;
}

export function weekdayName(weekday: number, language: Language): string {
  // 2024 began on a Monday.
  const name = new Temporal.PlainDate(2024, 1, weekday).toLocaleString(language, { weekday: 'long' });
  return name.charAt(0).toUpperCase() + name.slice(1);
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

export function minutesAt(at: number, zone: string): number {
  const { hour, minute } = zonedAt(at, zone);
  return hour * 60 + minute;
}

/** As in "Monday 7 January, 19:30", for where Discord does not draw timestamps. */
export function formatMoment(at: number, zone: string, language: Language): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long' } as const;
  const date = zonedAt(at, zone).toPlainDate().toLocaleString(numbers[language].locale, parts);
  return `${date}, ${formatTimeOfDay(minutesAt(at, zone))}`;
}
