import { Temporal } from 'temporal-polyfill';
import { range } from '../games/lists.js';
import { DAY } from '../games/settings.js';
import { nextWallTime, wallTime, zonedAt } from '../runtime/time/calendar.js';
import type { Club, Meeting } from './club.js';

export const CHECK_IN_OPENS = DAY;

export type Calendar = Pick<Club, 'zone' | 'minutes' | 'meetings'>;

export interface Slot {
  weekday: number;
  minutes: number;
  zone: string;
}

function shifted(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export function weekdayOf({ meetings }: Calendar): number {
  return Temporal.PlainDate.from(meetings.at(-1)?.date ?? '').dayOfWeek;
}

export function timeOf({ minutes, zone }: Calendar, { date }: Pick<Meeting, 'date'>): number {
  return wallTime(Temporal.PlainDate.from(date), minutes, zone);
}

export function newCalendar({ weekday, minutes, zone }: Slot, weeks: number, now: number): Calendar {
  const first = zonedAt(nextWallTime(now, minutes, zone, weekday), zone)
    .toPlainDate()
    .toString();
  return { zone, minutes, meetings: range(weeks).map((week) => ({ date: shifted(first, 7 * week), state: 'ahead' })) };
}

export function ahead({ meetings }: Calendar): Meeting[] {
  return meetings.filter(({ state }) => state === 'ahead');
}

export function addWeek({ meetings }: Calendar): void {
  meetings.push({ date: shifted(meetings.at(-1)?.date ?? '', 7), state: 'ahead' });
}

/** Moves what is still to come to a new slot, each meeting within its own week unless that is already past. */
export function moveMeetings(calendar: Calendar, slot: Slot, now: number): void {
  const coming = calendar.meetings.filter(
    (meeting) => meeting.state === 'ahead' || (meeting.state === 'skipped' && timeOf(calendar, meeting) > now),
  );
  const days = slot.weekday - weekdayOf(calendar);
  Object.assign(calendar, { zone: slot.zone, minutes: slot.minutes });
  const past = coming[0] !== undefined && timeOf(calendar, { date: shifted(coming[0].date, days) }) <= now;
  for (const meeting of coming) meeting.date = shifted(meeting.date, days + (past ? 7 : 0));
}
