import { gameOf } from '../games/registry.js';
import { type Button, type Card, paragraphs, timestamp } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { shortList } from '../lib/pages.js';
import { literal } from '../lib/text.js';
import { formatTimeOfDay } from '../lib/time/calendar.js';
import { type Person, paceOf } from '../match/state/match.js';
import { words as matchWords } from '../match/words/index.js';
import { ahead, type Calendar, timeOf, weekdayOf } from './calendar.js';
import type { Club } from './club.js';
import type { ClubDraft } from './draft.js';
import { type Words, words } from './words/index.js';

export type ClubVerb = 'enrol' | 'leave' | 'roster' | 'in' | 'out' | 'stop';

export function clubButton({ club, words: text }: ClubDraft, verb: ClubVerb, ...args: string[]): Button {
  return { id: ['club', club.id, verb, ...args].join(':'), label: text.buttons[verb] };
}

export function clubTitle(kind: string, language: Language): string {
  return words[language].title(gameOf(kind).wording.about(language).title);
}

export function slotLine(calendar: Calendar, language: Language): string {
  const text = words[language];
  const weekday = text.weekdays[weekdayOf(calendar) - 1] ?? '';
  return text.slot(weekday, formatTimeOfDay(calendar.minutes), literal(calendar.zone));
}

export function settingsLines(club: Pick<Club, 'kind' | 'format' | 'values'>, language: Language): string[] {
  const { lines = [], weekly = [] } = gameOf(club.kind).club?.summary?.(club.values, language) ?? {};
  const pace = matchWords[language].lobby.paces[paceOf(club)];
  return club.format === 'weekly' ? [...lines, [`${pace}.`, ...weekly].join(' ')] : lines;
}

export function dateLines(calendar: Calendar, language: Language): string[] {
  const { states } = words[language];
  return calendar.meetings.map((meeting) => {
    const at = timeOf(calendar, meeting);
    return meeting.state === 'ahead' ? `- ${timestamp(at, 'F')}` : `- ${timestamp(at, 'D')}: ${states[meeting.state]}`;
  });
}

export function nameList(people: Person[], text: Words, room = 1500): string {
  const names = people.map(({ name }) => literal(name));
  return shortList(names, room, text.more);
}

function enrolled(draft: ClubDraft): string[] {
  const { members } = draft.club;
  return [draft.words.members(members.length), nameList(members, draft.words)];
}

function checkedIn(draft: ClubDraft): string[] {
  const { members, checkIn } = draft.club;
  const present = members.filter(({ id }) => checkIn?.present.includes(id));
  return checkIn ? [draft.words.checkedIn(present.length), nameList(present, draft.words)] : [];
}

/** With no news it is the club's own card, which lists the members and is kept up to date. */
export function termCard(draft: ClubDraft, news?: string): Card {
  const { club, language, words: text } = draft;
  const { pitch } = gameOf(club.kind).wording.about(language);
  const button = (verb: ClubVerb): Button => clubButton(draft, verb, news ? '' : 'home');
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      [news ?? pitch],
      [slotLine(club, language), text.formats[club.format].about, ...settingsLines(club, language)],
      dateLines(club, language),
      news ? [] : enrolled(draft),
    ),
    rows: [[{ ...button('enrol'), style: 'success' }, button('leave'), button('roster')]],
    tone: 'day',
  };
}

export function checkInCard(draft: ClubDraft, date: string): Card {
  const { club, language, words: text } = draft;
  const at = timeOf(club, { date });
  const coming: Button = { ...clubButton(draft, 'in', date), style: 'success' };
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs([text.checkIn(timestamp(at, 'R'), timestamp(at, 'F'))], checkedIn(draft)),
    rows: [[coming, clubButton(draft, 'out', date), clubButton(draft, 'roster')]],
    tone: 'day',
  };
}

export function rosterCard(draft: ClubDraft): Card {
  const { club, language, words: text } = draft;
  const benched = club.members.filter((member) => member.benched);
  const [next] = ahead(club);
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      [next ? text.next(timestamp(timeOf(club, next), 'F')) : text.noMoreMeetings],
      enrolled(draft),
      checkedIn(draft),
      benched.length > 0 ? [text.firstIn(nameList(benched, draft.words))] : [],
    ),
  };
}
