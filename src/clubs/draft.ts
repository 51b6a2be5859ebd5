import { gameOf } from '../games/registry.js';
import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { chunks } from '../lib/lists.js';
import { pages } from '../lib/pages.js';
import type { Random } from '../lib/random.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Person } from '../match/state/match.js';
import type { Outgoing, Post } from '../match/state/messages/outgoing.js';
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
  /** Nothing is left to do until the calendar says so. Any other change is followed by a look at once. */
  settled: boolean;
  ended: boolean;
}

/** Whom a message notifies, and what their notification says. */
export interface Call {
  people: string[];
  why: keyof Words['leads'];
}

/** One for the message itself, and one for each further batch of people. */
export function pingsOf({ club, language, words }: ClubDraft, { people, why }: Call): Post[] {
  const lead = `${words.title(gameOf(club.kind).wording.about(language).title)}: ${words.leads[why]}`;
  return chunks([...new Set(people)], MOST_PINGED).map((ping) => ({ ping, lead }));
}

export function pingBelow({ club, words, outgoing }: ClubDraft, pings: Post[]): void {
  const to = { channelId: club.venue.channelId };
  for (const { ping, lead } of pings)
    outgoing.push({ how: 'send', to, post: { text: `${lead}\n${words.alsoYou}`, ping } });
}

export function idsOf(people: Person[]): string[] {
  return people.map(({ id }) => id);
}

/** For what has happened, which stays true. Whatever looks ahead goes on a board. */
export function tellClub(draft: ClubDraft, card: Card, call?: Call): void {
  const to = { channelId: draft.club.venue.channelId };
  const [first, ...more] = call ? pingsOf(draft, call) : [];
  for (const [index, page] of pages(card).entries())
    draft.outgoing.push({ how: 'send', to, post: { card: page, ...(index === 0 && first) } });
  pingBelow(draft, more);
}

export function breakNews({ club }: ClubDraft, lines: string[], by: Person | null, pinged: Person[]): void {
  club.news = { number: ++club.counter, lines, by: by?.id ?? null, ping: idsOf(pinged) };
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
