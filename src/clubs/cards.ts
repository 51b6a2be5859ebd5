import { type Button, type Card, paragraphs, timestamp } from '../games/card.js';
import type { Language } from '../games/language.js';
import { gameOf } from '../games/registry.js';
import { shortList } from '../runtime/pages.js';
import { literal } from '../runtime/text.js';
import { formatTimeOfDay } from '../runtime/time/calendar.js';
import { ahead, type Calendar, timeOf, weekdayOf } from './calendar.js';
import type { Club, Member } from './club.js';
import type { ClubDraft } from './draft.js';
import { words } from './words/index.js';

export type ClubVerb = 'enrol' | 'leave' | 'roster' | 'in' | 'out' | 'stop';

export function clubButton({ club, words: text }: ClubDraft, verb: ClubVerb, ...args: string[]): Button {
  return { id: ['club', club.id, verb, ...args].join(':'), label: text.buttons[verb] };
}

export function clubTitle(kind: string, language: Language): string {
  return words[language].title(gameOf(kind).wording.about(language).title);
}

export function slotLine(calendar: Calendar, language: Language): string {
  const text = words[language];
  return text.slot(
    text.weekdays[weekdayOf(calendar) - 1] ?? '',
    formatTimeOfDay(calendar.minutes),
    literal(calendar.zone),
  );
}

export function dateLines(calendar: Calendar, language: Language): string[] {
  const { states } = words[language];
  return calendar.meetings.map((meeting) => {
    const at = timeOf(calendar, meeting);
    return meeting.state === 'ahead' ? `- ${timestamp(at, 'F')}` : `- ${timestamp(at, 'D')}: ${states[meeting.state]}`;
  });
}

export function termCard(draft: ClubDraft, news: string[] = []): Card {
  const { club, language, words: text } = draft;
  const { pitch } = gameOf(club.kind).wording.about(language);
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      news.length > 0 ? news : [pitch],
      [slotLine(club, language), text.formats[club.format].about],
      dateLines(club, language),
    ),
    rows: [
      [{ ...clubButton(draft, 'enrol'), style: 'success' }, clubButton(draft, 'leave'), clubButton(draft, 'roster')],
    ],
    tone: 'day',
  };
}

export function checkInCard(draft: ClubDraft, date: string): Card {
  const { club, language, words: text } = draft;
  const at = timeOf(club, { date });
  return {
    title: clubTitle(club.kind, language),
    lines: [text.checkIn(timestamp(at, 'R'), timestamp(at, 'F'))],
    rows: [
      [
        { ...clubButton(draft, 'in', date), style: 'success' },
        clubButton(draft, 'out', date),
        clubButton(draft, 'roster'),
      ],
    ],
    tone: 'day',
  };
}

function present(club: Club): Member[] {
  return club.members.filter(({ id }) => club.checkIn?.present.includes(id));
}

export function rosterCard({ club, language, words: text }: ClubDraft): Card {
  const list = (members: Member[]): string =>
    shortList(
      members.map(({ name }) => literal(name)),
      1500,
      text.more,
    );
  const benched = club.members.filter((member) => member.benched);
  const [next] = ahead(club);
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      [next ? text.next(timestamp(timeOf(club, next), 'F')) : text.noMoreMeetings],
      [text.members(club.members.length), list(club.members)],
      club.checkIn ? [text.checkedIn(present(club).length), list(present(club))] : [],
      benched.length > 0 ? [text.firstIn(list(benched))] : [],
    ),
  };
}
