import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { chunks } from '../lib/lists.js';
import { pages } from '../lib/pages.js';
import type { Random } from '../lib/random.js';
import { HOUR } from '../lib/time/units.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Outgoing } from '../match/state/outgoing.js';
import { Refusal } from '../match/state/refusal.js';
import { writeStored } from '../match/state/stored.js';
import { toRows } from '../runtime/outbox/rows.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { commitClub, createClub, findClub } from '../store/clubs.js';
import type { NewOutboxRow } from '../store/outbox.js';
import { shardOf } from '../store/shards.js';
import { syncCards } from './boards.js';
import { ahead, CHECK_IN_OPENS, timeOf } from './calendar.js';
import { type Club, readClub } from './club.js';
import { type Words, words } from './words/index.js';

/** How often a club looks at the games that it has under way. The end of one also wakes it at once. */
const LOOK_EVERY_MS = HOUR;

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

export function tellClub({ club, outgoing }: ClubDraft, card: Card, ping: string[] = []): void {
  const to = { channelId: club.venue.channelId };
  const [first = [], ...more] = chunks(ping, MOST_PINGED);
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

function dueAt({ club, now, settled }: ClubDraft): number {
  if (!settled || club.chores.length > 0) return now;
  const [next, look] = [nextStepAt(club), now + LOOK_EVERY_MS];
  return club.gameId === null ? (next ?? look) : Math.min(next ?? look, look);
}

function draftOf({ now, random }: Runtime, club: Club, language: Language): ClubDraft {
  return { club, language, words: words[language], now: now(), random, outgoing: [], settled: false, ended: false };
}

function rowsOf({ shards }: Runtime, { club, outgoing, now }: ClubDraft): NewOutboxRow[] {
  return toRows(outgoing, { gameId: null, guildId: club.venue.guildId, shardCount: shards.count, writtenAt: now });
}

export async function foundClub(
  runtime: Runtime,
  club: Club,
  language: Language,
  work: (draft: ClubDraft) => void,
): Promise<void> {
  const draft = draftOf(runtime, club, language);
  work(draft);
  const { guildId, channelId } = club.venue;
  const shard = shardOf(guildId, runtime.shards.count);
  const row = { id: club.id, guildId, channelId, shard, dueAt: dueAt(draft), data: writeStored(club) };
  await createClub(runtime.store, row, rowsOf(runtime, draft));
  runtime.wakeOutbox();
}

/** Resolves once the change is on disk. If `work` throws, nothing is kept. `askedIn` is the asker's server. */
export async function changeClub<T>(
  runtime: Runtime,
  id: string,
  work: (draft: ClubDraft) => T,
  askedIn = '',
): Promise<T> {
  const { store } = runtime;
  const found = await findClub(store, id);
  const spoken = (await serverSettings(store, found?.guildId ?? askedIn)).language;
  const results: T[] = [];
  await commitClub(store, id, (data) => {
    const draft = draftOf(runtime, readClub(data), spoken);
    results.push(work(draft));
    syncCards(draft);
    return {
      row: draft.ended
        ? null
        : { data: writeStored(draft.club), dueAt: dueAt(draft), channelId: draft.club.venue.channelId },
      outgoing: rowsOf(runtime, draft),
    };
  });
  if (results.length === 0) throw new Refusal(words[spoken].over);
  runtime.wakeOutbox();
  return results[0] as T;
}
