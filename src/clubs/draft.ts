import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { chunks } from '../lib/lists.js';
import { pages } from '../lib/pages.js';
import type { Random } from '../lib/random.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Outgoing } from '../match/state/outgoing.js';
import { ahead, CHECK_IN_OPENS, timeOf } from './calendar.js';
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

export function tellClub({ club, outgoing }: ClubDraft, card: Card, pinged: { id: string }[] = []): void {
  const to = { channelId: club.venue.channelId };
  const [first = [], ...more] = chunks([...new Set(pinged.map(({ id }) => id))], MOST_PINGED);
  for (const [index, page] of pages(card).entries())
    outgoing.push({ how: 'send', to, post: { card: page, ping: index === 0 ? first : [] } });
  for (const rest of more)
    outgoing.push({ how: 'send', to, post: { card: { title: card.title, lines: ['☝️'] }, ping: rest } });
}

export function checkInIsDue(club: Club, date: string): boolean {
  return club.format === 'weekly' && club.checkIn?.date !== date;
}

/** The next check-in or meeting. */
export function nextStepAt(club: Club): number | null {
  const [next] = ahead(club);
  return next ? timeOf(club, next) - (checkInIsDue(club, next.date) ? CHECK_IN_OPENS : 0) : null;
}
