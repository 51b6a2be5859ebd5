import { timestamp } from '../games/card.js';
import type { Values } from '../games/settings.js';
import type { Venue } from '../runtime/open-lobby.js';
import { notice } from '../runtime/post.js';
import { Refusal } from '../runtime/refusal.js';
import { literal } from '../runtime/text.js';
import { addWeek, ahead, moveMeetings, type Slot, timeOf, weekdayOf } from './calendar.js';
import { checkInCard, termCard } from './cards.js';
import { type ClubDraft, tellClub } from './draft.js';

export interface Edit extends Partial<Slot> {
  weeks?: number;
  values: Values;
}

function datesChanged({ club }: ClubDraft): void {
  if (club.gameId !== null) club.chores.push({ do: 'reschedule' });
  // A check-in stands only for the date that it asked about.
  if (club.checkIn?.date !== ahead(club)[0]?.date) club.checkIn = null;
}

function resize({ club, words }: ClubDraft, weeks: number): void {
  const lost = club.meetings.filter(
    ({ state }) => state === 'postponed' || (club.format === 'term' && state !== 'ahead'),
  );
  // A term's last round needs one more date, on which to close.
  const length = weeks + lost.length + (club.format === 'term' ? 1 : 0);
  while (club.meetings.length < length) addWeek(club);
  club.meetings.splice(length);
  if (ahead(club).length === 0) throw new Refusal(words.tooFewWeeks);
}

export function edit(draft: ClubDraft, officer: string, { weeks, values, ...slot }: Edit): void {
  const { club, words, now } = draft;
  const [movesDates, changesGames] = [
    Object.values(slot).some((each) => each !== undefined),
    Object.keys(values).length > 0,
  ];
  if (!movesDates && !changesGames && weeks === undefined) throw new Refusal(words.nothingToEdit);
  if (club.gameId !== null && (changesGames || weeks !== undefined)) throw new Refusal(words.frozen);
  if (weeks !== undefined) resize(draft, weeks);
  Object.assign(club.values, values);
  const { weekday = weekdayOf(club), minutes = club.minutes, zone = club.zone } = slot;
  if (movesDates) moveMeetings(club, { weekday, minutes, zone }, now);
  datesChanged(draft);
  tellClub(draft, termCard(draft, words.edited(literal(officer))));
}

export function relocate(draft: ClubDraft, officer: string, venue: Venue): void {
  const { club, words } = draft;
  Object.assign(club, { venue, card: undefined });
  tellClub(draft, notice(words.edited(literal(officer))));
  tellClub(draft, termCard(draft));
  if (!club.checkIn) return;
  club.checkIn.card = undefined;
  tellClub(draft, checkInCard(draft, club.checkIn.date));
}

/** A weekly club simply misses the week. A term has a fixed number of rounds, so it ends a week later. */
export function skip(draft: ClubDraft, officer: string, date: string | null): void {
  const { club, words } = draft;
  const meeting = ahead(club).find((each) => date === null || each.date === date);
  if (!meeting) throw new Refusal(words.noSuchDate);
  meeting.state = 'skipped';
  if (club.format === 'term') addWeek(club);
  const expecting = club.checkIn?.date === meeting.date ? club.checkIn.present : [];
  datesChanged(draft);
  tellClub(draft, termCard(draft, words.skipped(literal(officer), timestamp(timeOf(club, meeting), 'D'))), expecting);
}

/** Games under way are played out, and the season table follows when they are over. */
export function stop(draft: ClubDraft, officer: string): void {
  const { club, words } = draft;
  for (const meeting of ahead(club)) meeting.state = 'skipped';
  club.checkIn = null;
  tellClub(draft, notice(words.stopped(literal(officer))));
}
