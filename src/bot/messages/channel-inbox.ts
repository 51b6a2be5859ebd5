import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Message } from 'discord.js';
import { placesOf } from '../../controls/context.js';
import type { DiscordSender } from '../../discord/sender.js';
import { groupBy } from '../../lib/lists.js';
import { Loop } from '../../runtime/loop.js';
import { NotSaved } from '../../runtime/queue.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Strikes } from '../../runtime/strikes.js';
import { type GameInPlace, gamesIn, placesOnShard, removeBookmark } from '../../store/bookmarks.js';
import { shardOf } from '../../store/shards.js';
import type { Allowance } from '../allowance.js';
import { answerElsewhere, type Heard, hear, pingsBot } from './addressed.js';
import { noteTalk } from './channel-activity.js';
import { ChannelGaps } from './channel-gaps.js';
import { ChannelReader } from './channel-reader.js';
import { Pace } from './pace.js';
import { Retries } from './retries.js';
import { Turns } from './turns.js';

/** Messages that come this soon after others share one look at the database. */
const GATHER_MS = 100;
/** Few enough to leave most of the request budget to the outbox. */
const CAUGHT_UP_AT_ONCE = 4;
const POLL_MS = 1000;

/** Reads each game's channel once and in order, including what was written there while the bot was away. */
export class ChannelInbox {
  /**
   * The channels that may have a game, each with the number of its latest sign of one. The rest cost no query. A game
   * posts wherever it is opened or moved to, by whichever process, so the bot's own messages keep this complete.
   */
  readonly #places = new Map<string, number>();
  #signs = 0;
  #gathering: { heard: Heard[]; done: Promise<unknown> } | null = null;
  /** Settles when the next lot may be looked up. */
  #rested: Promise<unknown> = Promise.resolve();
  readonly #turns = new Turns();
  readonly #gaps: ChannelGaps;
  readonly #reader: ChannelReader;
  readonly #pace: Pace;
  readonly #retries: Retries;
  readonly #loop: Loop;

  constructor(
    private readonly runtime: Runtime,
    {
      client,
      sender,
      strikes,
      allowance,
    }: { client: Client; sender: DiscordSender; strikes: Strikes; allowance: Allowance },
  ) {
    this.#gaps = new ChannelGaps(runtime, client, (place) => this.#addPlace(place));
    this.#reader = new ChannelReader(runtime, client, sender);
    this.#pace = new Pace(runtime, allowance);
    this.#retries = new Retries(strikes, runtime.now, () => this.wake());
    this.#loop = new Loop('channel inbox', POLL_MS, runtime.log, () => this.#round());
  }

  /** Whether there is a gap that the database does not know of yet. Deadlines must wait until it does. */
  get behind(): boolean {
    return this.#gaps.unmarked;
  }

  /** A new connection replays nothing, so any of the shard's channels may have messages that were never heard. */
  reconnected(shard: number): void {
    this.#gaps.open(shard);
    // The loop tries again, and reports the failure.
    this.#gaps.mark().catch(() => {});
    this.wake();
  }

  /** On a full disk no gap can be marked, and a vote must still be answered. */
  async ready(): Promise<void> {
    const { store, shards } = this.runtime;
    await this.#gaps.mark().catch(async () => {
      for (const shard of shards.ids) for (const place of await placesOnShard(store, shard)) this.#addPlace(place);
    });
  }

  start(): void {
    this.#loop.start();
  }

  wake(): void {
    this.#loop.wake();
  }

  async hasWork(): Promise<boolean> {
    return (await this.#gaps.gamesToRead()).length > 0;
  }

  stop(): Promise<void> {
    return this.#loop.stop();
  }

  /** Every message of every server comes this way, and every edit. */
  async receive(message: Message, edited: boolean): Promise<void> {
    const { runtime } = this;
    const { author, client, channelId, content } = message;
    if (author.id === client.user.id) this.#addPlace(channelId);
    if (!placesOf(message).some((place) => this.#places.has(place)) && (author.bot || !pingsBot(message))) return;
    if (content === '' && !author.bot) runtime.operator.doubtContent();
    const heard = hear(runtime, message, runtime.now(), edited);
    // An edit that takes the mention out of a vote is withheld, but its writer may think that it counts.
    if (edited && heard.text === null && heard.by === 'plain' && this.#reader.hasTaken(heard.id)) heard.by = 'reply';
    if (!this.#gathering) {
      const handedOut = this.#rested.then(() => this.#handOut());
      this.#rested = handedOut.then(() => sleep(Math.min(GATHER_MS, runtime.gatherMs)));
      this.#gathering = { heard: [], done: handedOut.then((turns) => Promise.all(turns)) };
    }
    this.#gathering.heard.push(heard);
    await this.#gathering.done;
  }

  #addPlace(channelId: string): void {
    this.#places.set(channelId, ++this.#signs);
  }

  /** Puts what has gathered in line for its games, and returns without waiting for them. */
  async #handOut(): Promise<Promise<void>[]> {
    const all = this.#gathering?.heard ?? [];
    this.#gathering = null;
    const [places, signs] = [[...new Set(all.flatMap(({ message }) => placesOf(message)))], this.#signs];
    // Taking a message before the gap ahead of it is marked would pass over those in the gap.
    const trouble = await this.#gaps.mark().catch((error: unknown) => ({ error }));
    let games: Map<string | null, GameInPlace>;
    try {
      games = await gamesIn(this.runtime.store, places);
    } catch (error) {
      return [this.#refuse(null, all, error)];
    }
    for (const place of places) {
      if (games.has(place)) this.#addPlace(place);
      else if ((this.#places.get(place) ?? 0) <= signs) this.#places.delete(place);
    }
    const byGame = groupBy(all, ({ message }) => placesOf(message).flatMap((place) => games.get(place) ?? [])[0]);
    return [...byGame].map(([game, heard]) => {
      if (!game) return this.#takeElsewhere(heard);
      const refuse = (error: unknown): Promise<void> => this.#refuse(game.id, heard, error);
      // A refusal is part of the turn, so it is in the history before anything reads that.
      return this.#turns.take(game.id, () => (trouble ? refuse(trouble.error) : this.#take(game, heard).catch(refuse)));
    });
  }

  async #takeElsewhere(heard: Heard[]): Promise<void> {
    for (const each of heard.filter(({ by, edited, message }) => by === 'mention' && !edited && !message.author.bot)) {
      if (await this.#pace.admits(each)) await answerElsewhere(this.runtime, each.userId);
    }
  }

  /** If the history cannot be read just now, these wait in it, behind the messages that came before them. */
  async #take({ id, running, bookmarked }: GameInPlace, heard: Heard[]): Promise<void> {
    // After a long gap the bot posts in every game, which is no reason to read them all.
    const written = heard.some(({ message }) => !message.author.bot);
    if (bookmarked && written && (this.#retries.isResting(id) || !(await this.#tryCatchUp(id)))) return;
    if (running) await noteTalk(this.runtime, id, heard);
    await this.#reader.take(id, running ? heard : heard.filter(({ by }) => by !== 'plain'), this.#pace);
  }

  /** What can be neither saved nor told from talk is left to the history, as if it had not been heard. */
  async #refuse(gameId: string | null, heard: Heard[], err: unknown): Promise<void> {
    const { log, shards } = this.runtime;
    log.error({ err, game: gameId }, 'channel messages could not be taken');
    if (await this.#reader.refuse(gameId, heard, this.#pace)) return;
    for (const { message } of heard) this.#gaps.open(shardOf(message.guildId ?? '0', shards.count));
  }

  async #round(): Promise<void> {
    await this.#gaps.mark();
    const next = (await this.#gaps.gamesToRead())
      .filter((id) => !this.#retries.isResting(id))
      .slice(0, CAUGHT_UP_AT_ONCE);
    await Promise.all(next.map((id) => this.#turns.take(id, () => this.#tryCatchUp(id))));
    if (next.length > 0) this.wake();
  }

  /** Returns whether the game is ready for new messages. It rejects if nothing can be saved. */
  async #tryCatchUp(gameId: string): Promise<boolean> {
    const { store, log } = this.runtime;
    const gaps = this.#gaps.count;
    try {
      await this.#reader.catchUp(gameId, (threadId) => this.#places.has(threadId));
    } catch (err) {
      if (err instanceof NotSaved) throw err;
      if (this.#retries.tryLater(gameId, err)) {
        log.warn({ err, game: gameId }, 'a channel’s earlier messages could not be read, and will be tried again');
        return false;
      }
      log.error(
        { err, game: gameId },
        'a channel’s earlier messages could not be read while Discord was well, and were given up',
      );
      // A game that is too broken to say so must not keep its bookmark for ever.
      await this.#reader.giveUp(gameId).catch((error: unknown) => error instanceof NotSaved && Promise.reject(error));
    }
    this.#retries.forget(gameId);
    if (this.#gaps.count !== gaps) return false;
    await removeBookmark(store, gameId);
    this.#gaps.wasRead(gameId);
    return true;
  }
}
