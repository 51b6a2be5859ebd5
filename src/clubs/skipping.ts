import { type Card, notice, timestamp, withButtons } from '../lib/card.js';
import { nameOf } from '../lib/text.js';
import type { Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { addWeek, ahead, fitWeeks, restorable, timeOf } from './calendar.js';
import { clubButton } from './cards.js';
import type { Meeting } from './club.js';
import { breakNews, type ClubDraft } from './draft.js';
import { checkedIn, datesChanged } from './officers.js';

/** With no date, the first. */
function among(meetings: Meeting[], date: string | null, otherwise: string): Meeting {
  const meeting = meetings.find((each) => date === null || each.date === date);
  if (!meeting) throw new Refusal(otherwise);
  return meeting;
}

function toSkip({ club, words }: ClubDraft, date: string | null): Meeting {
  return among(ahead(club), date, date === null ? words.noMoreMeetings : words.noSuchDate);
}

function toRestore({ club, words, now }: ClubDraft, date: string | null): Meeting {
  return among(restorable(club, now), date, date === null ? words.nothingSkipped : words.notRestorable);
}

export function askToRestore(draft: ClubDraft, date: string | null): Card {
  const { club, words } = draft;
  const meeting = toRestore(draft, date);
  const question = notice(words.restoreQuestion(timestamp(timeOf(club, meeting), 'F')), words.restoring[club.format]);
  return withButtons(question, { ...clubButton(draft, 'restore', meeting.date), style: 'primary' });
}

/** A date that is skipped already is offered back. */
export function askToSkip(draft: ClubDraft, date: string | null): Card {
  const { club, words, now } = draft;
  if (restorable(club, now).some((each) => each.date === date)) return askToRestore(draft, date);
  const meeting = toSkip(draft, date);
  const coming = club.checkIn?.date === meeting.date ? checkedIn(club).length : 0;
  const question = notice(
    words.skipQuestion(timestamp(timeOf(club, meeting), 'F')),
    words.skipping[club.format],
    ...(coming > 0 ? [words.checkInsLost(coming)] : []),
  );
  return withButtons(question, { ...clubButton(draft, 'skip', meeting.date), style: 'danger' });
}

/** A weekly club simply misses the week. A term has a fixed number of rounds, so it ends a week later. */
export function skip(draft: ClubDraft, officer: Person, date: string): Card {
  const { club, words } = draft;
  const meeting = toSkip(draft, date);
  const isNext = meeting === ahead(club)[0];
  const expecting = club.format === 'term' ? club.members : checkedIn(club);
  meeting.state = 'skipped';
  if (club.format === 'term') addWeek(club);
  if (ahead(club).length === 0) meeting.awaited = true;
  datesChanged(draft);
  const day = timestamp(timeOf(club, meeting), 'D');
  breakNews(draft, [words.skipped(nameOf(officer), day)], officer, isNext ? expecting : []);
  const waits = meeting.awaited ? [words.lastSkipped] : [];
  return withButtons(notice(words.skipDone(day), ...waits), clubButton(draft, 'restore', date));
}

export function restore(draft: ClubDraft, officer: Person, date: string): Card {
  const { club, words } = draft;
  const meeting = toRestore(draft, date);
  const dates = ahead(club).length;
  Object.assign(meeting, { state: 'ahead', awaited: undefined });
  if (club.format === 'term') fitWeeks(club, dates, ({ state }) => state === 'ahead');
  datesChanged(draft);
  const news = words.restored(nameOf(officer), timestamp(timeOf(club, meeting), 'D'));
  breakNews(draft, [news], officer, meeting === ahead(club)[0] ? club.members : []);
  return notice(words.done);
}
