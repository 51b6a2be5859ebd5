import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { chunks } from '../lib/lists.js';
import { pages } from '../lib/pages.js';
import type { Random } from '../lib/random.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Person } from '../match/state/match.js';
import type { Outgoing } from '../match/state/messages/outgoing.js';
import { ahead, CHECK_IN_OPENS, timeOf, timesAhead } from './calendar.js';
import type { Club } from './club.js';
import type { Words } from './words/index.js';

/** A club, open for one change. Its messages are committed with it. */
export interface ClubDraft {
  club: Club;
  language: Language;
  words: Words;
  now: number;
  random: Random;
  outgoing: Outgoing[];
  /** Messages that format 1 posted, and that are boards from now on. */
  adopted: { key: string; messageId: string }[];
  /** Who is to be pinged about a new board that has no room for them. */
  called: { id: string }[];
  /** Nothing is left to do until the calendar says so. Any other change is followed by a look at once. */
  settled: boolean;
  ended: boolean;
}

function idsOf(people: { id: string }[]): string[] {
  return [...new Set(people.map(({ id }) => id))];
}

export function firstPinged(people: { id: string }[]): string[] {
  return idsOf(people).slice(0, MOST_PINGED);
}

export function pingBelow({ club, words, outgoing }: ClubDraft, people: { id: string }[]): void {
  const to = { channelId: club.venue.channelId };
  for (const ping of chunks(idsOf(people), MOST_PINGED))
    outgoing.push({ how: 'send', to, post: { text: words.alsoYou, ping } });
}

/** For what has happened, which stays true. Whatever looks ahead goes on a board. */
export function tellClub(draft: ClubDraft, card: Card, pinged: { id: string }[] = []): void {
  const to = { channelId: draft.club.venue.channelId };
  for (const [index, page] of pages(card).entries())
    draft.outgoing.push({ how: 'send', to, post: { card: page, ping: index === 0 ? firstPinged(pinged) : [] } });
  pingBelow(draft, pinged.slice(MOST_PINGED));
}

export function breakNews(draft: ClubDraft, lines: string[], by: Person | null, pinged: Person[]): void {
  const { club } = draft;
  club.news = { number: ++club.counter, lines, by: by?.id ?? null, ping: firstPinged(pinged) };
  draft.called.push(...pinged.slice(MOST_PINGED));
}

export function checkInIsDue(club: Club, date: string): boolean {
  return club.format === 'weekly' && club.checkIn?.date !== date;
}

/** The next check-in or meeting. */
export function nextStepAt(club: Club): number | null {
  const [next] = ahead(club);
  return next ? timeOf(club, next) - (checkInIsDue(club, next.date) ? CHECK_IN_OPENS : 0) : null;
}

/** When the club next plays, or its open round closes. */
export function nextAt(club: Club): number | null {
  return club.closesAt ?? timesAhead(club)[0] ?? null;
}

export function takesMembers(club: Club): boolean {
  return club.gameId !== null || ahead(club).length > 0;
}
