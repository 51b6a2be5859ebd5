import type { Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { DiscordSender } from '../../discord/sender.js';
import { chunks } from '../../lib/lists.js';
import { snowflakeAt } from '../../lib/time/snowflakes.js';
import { boardKey } from '../../match/play/live/boards.js';
import { readMatch } from '../../match/state/read.js';
import { usersAt } from '../../match/state/seats.js';
import { livingPeople, type Snapshot, snapshotOf } from '../../match/state/snapshot.js';
import { concernsGame } from '../../match/written/channel.js';
import { giveUpHistory, isUnheeded } from '../../match/written/history.js';
import type { Runtime } from '../../runtime/runtime.js';
import { findBookmark } from '../../store/bookmarks.js';
import { readOpenGames } from '../../store/open-games.js';
import { findBoards } from '../../store/outbox.js';
import { Allowance } from '../allowance.js';
import { answerInChannel, type Heard, hear } from './addressed.js';
import { noteTalk } from './channel-activity.js';
import { MOST_MESSAGES, missedTalk } from './missed-talk.js';
import { Pace } from './pace.js';
import { sayNotSaved } from './refusals.js';

/** Few enough to look through without holding up the queue. */
const LOOKED_AT_ONCE = 100;
const TAKEN_REMEMBERED = 20_000;

/** Gives a game the messages of its channel that concern it, each once. Its caller keeps them in order. */
export class ChannelReader {
  /** A message can be heard as it is written, and be in the history too. */
  readonly #taken = new LRUCache<string, true>({ max: TAKEN_REMEMBERED });

  constructor(
    private readonly runtime: Runtime,
    private readonly client: Client,
    private readonly sender: DiscordSender,
  ) {}

  hasTaken(messageId: string): boolean {
    return this.#taken.has(messageId);
  }

  /** Talk costs one reading of the game for the whole lot, and nothing of anybody's allowance. */
  async take(gameId: string, heard: Heard[], pace: Pace): Promise<void> {
    const { runtime } = this;
    const written = heard.filter(({ message }) => !message.author.bot);
    const counts = (snapshot: Snapshot, each: Heard): boolean =>
      !this.#isTaken(each) && !pace.isPaused(each) && !isUnheeded(snapshot, each) && concernsGame(snapshot, each);
    for (let rest of chunks(written, LOOKED_AT_ONCE)) {
      while (rest.length > 0) {
        const index = await runtime.queue.read(gameId, (it) => rest.findIndex((each) => counts(it, each)));
        const next = rest[index];
        if (!next) break;
        if (await pace.admits(next)) await answerInChannel(runtime, gameId, next);
        this.#taken.set(keyOf(next), true);
        rest = rest.slice(index + 1);
      }
    }
  }

  /** These are judged by when they were written, so a flood is cut short just as if the bot had been listening. */
  async catchUp(gameId: string, hasOwnGame: (threadId: string) => boolean): Promise<void> {
    const { runtime, client, sender } = this;
    const { store, queue } = runtime;
    const bookmark = await findBookmark(store, gameId);
    const snapshot = bookmark && (await queue.read(gameId, (it) => it));
    if (!bookmark || snapshot?.match.status !== 'running') return;
    const { channelId, readUpTo = '0' } = snapshot.match;
    const key = boardKey(snapshot);
    const [board] = key === null ? [] : await store.transaction((tx) => findBoards(tx, [{ ownerId: gameId, key }]));
    const { messages, whole } = await missedTalk(client, sender, {
      snapshot,
      channelIds: [...new Set([bookmark.channelId, channelId])],
      after: BigInt(readUpTo) > BigInt(bookmark.messageId) ? readUpTo : bookmark.messageId,
      boardId: board?.messageId,
      hasOwnGame,
    });
    const heard = messages.map((each) => hear(runtime, each, each.createdTimestamp, each.editedTimestamp !== null));
    await noteTalk(runtime, gameId, heard);
    await this.take(gameId, heard, new Pace(runtime, new Allowance(MOST_MESSAGES), MOST_MESSAGES));
    if (!whole) await this.giveUp(gameId);
  }

  giveUp(gameId: string): Promise<void> {
    return this.runtime.queue.change(gameId, (draft) => giveUpHistory(draft, snowflakeAt(draft.now)));
  }

  /**
   * Tells the writers of those that could have been moves that they were not saved. Returns false if the database
   * cannot even be read, so that a plain vote cannot be told from talk.
   */
  async refuse(gameId: string | null, heard: Heard[], pace: Pace): Promise<boolean> {
    const { runtime, sender } = this;
    const rows = gameId === null ? null : await readOpenGames(runtime.store, [gameId]).catch(() => null);
    const snapshot = rows?.[0] && readable(rows[0].data, runtime.now());
    const playing = snapshot ? usersAt(snapshot.match, livingPeople(snapshot)) : [];
    const mayBeMove = (each: Heard): boolean =>
      each.by === 'plain'
        ? snapshot !== undefined && playing.includes(each.userId) && concernsGame(snapshot, each)
        : each.by === 'mention' || each.text !== null;
    for (const each of heard) {
      const { id: messageId, userId, channelId, at, edited, message } = each;
      if (message.author.bot || edited || this.#isTaken(each) || !mayBeMove(each)) continue;
      // The message that begins a pause is refused even if the pause cannot be stored.
      if (!(await pace.admits(each).catch(() => true))) continue;
      this.#taken.set(messageId, true);
      await sayNotSaved(runtime, sender, { userId, channelId, messageId, at }, true).catch((err: unknown) =>
        runtime.log.warn({ err, message: messageId }, 'a refusal could not be sent'),
      );
    }
    return rows !== null;
  }

  #isTaken(heard: Heard): boolean {
    return this.#taken.has(keyOf(heard));
  }
}

function readable(data: string, now: number): Snapshot | undefined {
  try {
    return snapshotOf(readMatch(data), now);
  } catch {
    return undefined;
  }
}

function keyOf({ id, edited, message }: Heard): string {
  return edited ? `${id} ${message.editedTimestamp}` : id;
}
