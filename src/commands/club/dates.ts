import { Temporal } from 'temporal-polyfill';
import { ahead, restorable } from '../../clubs/calendar.js';
import type { Club, Meeting } from '../../clubs/club.js';
import type { ClubDraft } from '../../clubs/draft.js';
import type { Language } from '../../lib/language.js';
import { numbers } from '../../lib/numbers.js';
import type { Suggestion } from '../../lib/suggestions.js';
import { zonedAt } from '../../lib/time/calendar.js';
import { readDates } from '../../lib/time/dates.js';
import { plain } from '../../lib/time/plain.js';

/** Those of these meetings that the text could mean, likeliest first. */
function meant({ zone }: Club, meetings: Meeting[], typed: string, now: number): Meeting[] {
  const dates = readDates(plain(typed), zonedAt(now, zone).toPlainDate()).flat();
  return dates.flatMap((date) => meetings.filter((meeting) => meeting.date === String(date)));
}

/** The club's date that was meant, or the text as it came. Nothing is done with it until the officer has seen it. */
export function readDate({ club, now }: ClubDraft, typed: string | null): string | null {
  if (typed === null) return null;
  return meant(club, [...ahead(club), ...restorable(club, now)], typed, now)[0]?.date ?? typed.trim();
}

export function suggestDates(
  club: Club,
  dates: Meeting[],
  typed: string,
  now: number,
  language: Language,
): Suggestion[] {
  const read = meant(club, dates, typed, now).map(({ date }) => date);
  const { locale } = numbers[language];
  return dates
    .map(({ date }) => ({
      name: Temporal.PlainDate.from(date).toLocaleString(locale, { dateStyle: 'full' }),
      value: date,
    }))
    .filter(({ name, value }) => read.includes(value) || plain(`${name} ${value}`).includes(plain(typed)));
}
