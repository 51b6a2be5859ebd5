import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { HOUR } from '../lib/time/units.js';
import { hashOf } from '../match/play/boards.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Post } from '../match/state/outgoing.js';
import { Refusal } from '../match/state/refusal.js';
import { writeStored } from '../match/state/stored.js';
import { toRows } from '../runtime/outbox/rows.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { commitClub, createClub, findClub } from '../store/clubs.js';
import type { NewOutboxRow } from '../store/outbox.js';
import { shardOf } from '../store/shards.js';
import { checkInCard, termCard } from './cards.js';
import { type Club, readClub, type Shown } from './club.js';
import { type ClubDraft, nextStepAt, tellClub } from './draft.js';
import { words } from './words/index.js';

/** A club learns which message one of its cards is from the first press on it. Until then the card has no news. */
export function pressedOn({ club }: ClubDraft, which: string, messageId: string): void {
  const holder = which === 'home' ? club : club.checkIn?.date === which ? club.checkIn : null;
  if (holder && holder.card?.messageId !== messageId) holder.card = { messageId, hash: '' };
}

function redraw({ club, outgoing }: ClubDraft, shown: Shown, post: Post & { card: Card }): void {
  const hash = hashOf(post.card);
  if (shown.hash === hash) return;
  shown.hash = hash;
  outgoing.push({ how: 'edit', to: { channelId: club.venue.channelId }, messageId: shown.messageId, post });
}

/** Keeps the club's own card and the open check-in true, as a game's boards are. */
function syncCards(draft: ClubDraft): void {
  const { card, checkIn, members } = draft.club;
  if (card) redraw(draft, card, { card: termCard(draft) });
  // An edit pings nobody. The mentions stay for those who have yet to open the channel.
  const ping = members.slice(0, MOST_PINGED).map(({ id }) => id);
  if (checkIn?.card) redraw(draft, checkIn.card, { card: checkInCard(draft, checkIn.date), ping });
}

/** How often a club looks at the games that it has under way. The end of one also wakes it at once. */
const LOOK_EVERY_MS = HOUR;

function dueAt({ club, now, settled }: ClubDraft): number {
  if (!settled || club.jobs.length > 0) return now;
  const [next, look] = [nextStepAt(club), now + LOOK_EVERY_MS];
  return club.gameId === null ? (next ?? look) : Math.min(next ?? look, look);
}

function draftOf({ now, random }: Runtime, club: Club, language: Language): ClubDraft {
  return { club, language, words: words[language], now: now(), random, outgoing: [], settled: false, ended: false };
}

function rowsOf(runtime: Runtime, { club, outgoing }: ClubDraft): NewOutboxRow[] {
  return toRows(runtime, outgoing, { gameId: null, guildId: club.venue.guildId });
}

export async function foundClub(runtime: Runtime, club: Club, language: Language): Promise<void> {
  const draft = draftOf(runtime, club, language);
  tellClub(draft, termCard(draft));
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
    const row = { data: writeStored(draft.club), dueAt: dueAt(draft), channelId: draft.club.venue.channelId };
    return { row: draft.ended ? null : row, outgoing: rowsOf(runtime, draft) };
  });
  if (results.length === 0) throw new Refusal(words[spoken].over);
  runtime.wakeOutbox();
  return results[0] as T;
}
