import { gameOf } from '../games/registry.js';
import { setupOf } from '../games/setups.js';
import { type Button, type Card, notice, paragraphs, timestamp } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { fitted, shortList } from '../lib/pages.js';
import { literal, nameOf } from '../lib/text.js';
import { formatTimeOfDay } from '../lib/time/calendar.js';
import { dated } from '../match/cards/render-context.js';
import { type Person, paceOf } from '../match/state/match.js';
import { words as matchWords } from '../match/words/index.js';
import { type Calendar, timeOf, timesAhead, weekdayOf } from './calendar.js';
import type { Club, News } from './club.js';
import type { ClubDraft } from './draft.js';
import { nextAt, takesMembers } from './draft.js';
import { seatsFor } from './seating.js';
import { type Words, words } from './words/index.js';

export type ClubVerb = keyof Words['buttons'];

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
  const game = gameOf(club.kind);
  const { lines: own = [], weekly = [] } = game.club?.summary?.(club.values, language) ?? {};
  const lines = [...(setupOf(game, club.values)?.summary(language) ?? []), ...own];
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
  const names = people.map(nameOf);
  return shortList(names, room, text.more);
}

function enrolled(draft: ClubDraft, room?: number): string[] {
  const { members } = draft.club;
  return [draft.words.members(members.length), nameList(members, draft.words, room)];
}

function checkedIn(draft: ClubDraft): string[] {
  const { members, checkIn } = draft.club;
  const present = members.filter(({ id }) => checkIn?.present.includes(id));
  return checkIn ? [draft.words.checkedIn(present.length), nameList(present, draft.words)] : [];
}

function nextLine({ club, words: text }: ClubDraft): string {
  const at = nextAt(club);
  if (at === null) return text.noMoreMeetings;
  return (club.gameId === null ? text.next : text.closes)(timestamp(at, 'F'));
}

/** The club's one card. A long calendar leaves less room for names. */
export function termCard(draft: ClubDraft): Card {
  const { club, language, words: text } = draft;
  const { pitch } = gameOf(club.kind).wording.about(language);
  const button = (verb: ClubVerb): Button => clubButton(draft, verb, 'home');
  const enrol: Button[] = takesMembers(club) ? [{ ...button('enrol'), style: 'success' }] : [];
  const offCalendar = nextAt(club) !== timesAhead(club)[0];
  return fitted(15, (hundreds) => ({
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      [pitch],
      [slotLine(club, language), text.formats[club.format].about, ...settingsLines(club, language)],
      dateLines(club, language),
      offCalendar ? [nextLine(draft)] : [],
      enrolled(draft, 100 * hundreds),
    ),
    rows: [[...enrol, button('leave'), button('roster')]],
    tone: 'day',
  }));
}

export function newsCard(draft: ClubDraft, { lines }: News): Card {
  return { ...notice(...lines, nextLine(draft)), rows: [[clubButton(draft, 'dates')]] };
}

export function checkInCard(draft: ClubDraft, date: string): Card {
  const { club, language, words: text } = draft;
  const at = timeOf(club, { date });
  const coming: Button = { ...clubButton(draft, 'in', date), style: 'success' };
  const [count, game] = [club.checkIn?.present.length ?? 0, gameOf(club.kind)];
  const short = count >= game.minPlayers && seatsFor(count, club) < count ? [text.oneTooMany] : [];
  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs([text.checkIn(timestamp(at, 'R'), timestamp(at, 'F'))], checkedIn(draft), short),
    rows: [[coming, clubButton(draft, 'out', date), clubButton(draft, 'roster')]],
    tone: 'day',
  };
}

/** For a private reply, which nothing keeps true. */
export function asItStands(draft: ClubDraft, card: (draft: ClubDraft) => Card): Card {
  return dated({ words: matchWords[draft.language], now: draft.now }, card(draft));
}

export function rosterCard(draft: ClubDraft): Card {
  const { club, language, words: text } = draft;
  const benched = club.members.filter((member) => member.benched);

  return {
    title: clubTitle(club.kind, language),
    lines: paragraphs(
      [nextLine(draft)],
      enrolled(draft),
      checkedIn(draft),
      benched.length > 0 ? [text.firstIn(nameList(benched, draft.words))] : [],
    ),
  };
}
