import { Temporal } from 'temporal-polyfill';
import { range } from '../lib/lists.js';
import { nextWallTime, wallTime, zonedAt } from '../lib/time/calendar.js';
import { DAY } from '../lib/time/units.js';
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
  const first = String(zonedAt(nextWallTime(now, minutes, zone, weekday), zone).toPlainDate());
  return { zone, minutes, meetings: range(weeks).map((week) => ({ date: shifted(first, 7 * week), state: 'ahead' })) };
}

export function ahead({ meetings }: Calendar): Meeting[] {
  return meetings.filter(({ state }) => state === 'ahead');
}

export function timesAhead(calendar: Calendar): number[] {
  return ahead(calendar).map((meeting) => timeOf(calendar, meeting));
}

/** The skipped dates that can be had back. A term of rounds has no use for one that comes after its end. */
export function restorable(club: Club, now: number): Meeting[] {
  const end = club.format === 'term' ? (timesAhead(club).at(-1) ?? now) : Number.POSITIVE_INFINITY;
  return club.meetings.filter(
    (each) => each.state === 'skipped' && timeOf(club, each) > now && timeOf(club, each) < end,
  );
}

/** The skipped date for which a term with no others is kept open. */
export function awaitedAt(club: Club, now: number): number | null {
  const meeting = restorable(club, now).findLast(({ awaited }) => awaited);
  return meeting ? timeOf(club, meeting) : null;
}

export function cancelTheRest(club: Club, now: number): void {
  for (const meeting of [...restorable(club, now), ...ahead(club)]) meeting.state = 'cancelled';
}

export function addWeek({ meetings }: Calendar): void {
  meetings.push({ date: shifted(meetings.at(-1)?.date ?? '', 7), state: 'ahead' });
}

/** Adds weeks at the end, or takes them off it, until `length` of the dates are ones that `count`. */
export function fitWeeks(calendar: Calendar, length: number, counts: (meeting: Meeting) => boolean): void {
  const { meetings } = calendar;
  const counted = (): number => meetings.filter(counts).length;
  while (counted() < length) addWeek(calendar);
  while (counted() > length) meetings.pop();
}

/**
 * Moves what is still to come to a new slot, each date within its own week, so that a holiday stays skipped. A date
 * that would come forward to within `notice` of now gives way to one more at the end.
 */
export function moveMeetings(calendar: Calendar, slot: Slot, now: number, notice: number): void {
  const coming = calendar.meetings
    .map((meeting) => ({ meeting, was: timeOf(calendar, meeting) }))
    .filter(({ meeting, was }) => meeting.state === 'ahead' || was > now);
  const days = slot.weekday - weekdayOf(calendar);
  Object.assign(calendar, { zone: slot.zone, minutes: slot.minutes });
  for (const { meeting } of coming) meeting.date = shifted(meeting.date, days);
  for (const { meeting, was } of coming) {
    const at = timeOf(calendar, meeting);
    if (meeting.state !== 'ahead' || at >= was || at > now + notice) continue;
    addWeek(calendar);
    calendar.meetings = calendar.meetings.filter((each) => each !== meeting);
  }
}
