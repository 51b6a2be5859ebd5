import type { Language } from '../lib/language.js';
import { HOUR } from '../lib/time/units.js';
import { forgetShown } from '../match/play/live/reconcile.js';
import { Refusal } from '../match/state/refusal.js';
import { writeStored } from '../match/state/stored.js';
import { toRows } from '../runtime/outbox/rows.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { commitClub, createClub, findClub } from '../store/clubs.js';
import { boardsShownIn, type NewOutboxRow } from '../store/outbox.js';
import { shardOf } from '../store/shards.js';
import { syncBoards } from './boards.js';
import { awaitedAt } from './calendar.js';
import { type Club, readClub } from './club.js';
import { type ClubDraft, nextStepAt } from './draft.js';
import { words } from './words/index.js';

/** How often a club looks at its term's game, in case it missed being woken by a change there. */
const LOOK_EVERY_MS = HOUR;

function dueAt({ club, now, settled }: ClubDraft): number {
  if (!settled || club.jobs.length > 0) return now;
  const [next, look] = [nextStepAt(club) ?? awaitedAt(club, now), now + LOOK_EVERY_MS];
  return club.gameId === null ? (next ?? look) : Math.min(next ?? look, look);
}

function draftOf({ now, random }: Runtime, club: Club, language: Language): ClubDraft {
  return { club, language, words: words[language], now: now(), random, outgoing: [], settled: false, ended: false };
}

function rowsOf(runtime: Runtime, { club, outgoing }: ClubDraft): NewOutboxRow[] {
  return toRows(runtime, outgoing, { gameId: null, clubId: club.id, guildId: club.venue.guildId });
}

export async function foundClub(runtime: Runtime, club: Club, language: Language): Promise<void> {
  const draft = draftOf(runtime, club, language);
  syncBoards(draft);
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
    syncBoards(draft);
    const row = { data: writeStored(draft.club), dueAt: dueAt(draft), channelId: draft.club.venue.channelId };
    return { row: draft.ended ? null : row, outgoing: rowsOf(runtime, draft) };
  });
  if (results.length === 0) throw new Refusal(words[spoken].over);
  runtime.wakeOutbox();
  return results[0] as T;
}

/** A club's board that has been deleted is posted again. */
export async function cardsDeleted(runtime: Runtime, messageIds: string[]): Promise<void> {
  for (const { ownerId, key } of await boardsShownIn(runtime.store, messageIds)) {
    if (await findClub(runtime.store, ownerId))
      await changeClub(runtime, ownerId, ({ club }) => forgetShown(club.shown, key));
  }
}
