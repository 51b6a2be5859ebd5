import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { costs } from '../../controls/costs.js';
import type { DiscordSender } from '../../discord/sender.js';
import { snowflakeAt } from '../../lib/time/snowflakes.js';
import type { Read } from '../../match/play/draft.js';
import { laneOfPerson } from '../../match/state/messages/lanes.js';
import { Loop } from '../../runtime/loop.js';
import { catchUpNotice } from '../../runtime/outbox/catch-up.js';
import { sendAlone } from '../../runtime/outbox/rows.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Strikes } from '../../runtime/strikes.js';
import { FIRST_DM_SLACK, learnDmChannel, UnreadList } from '../../runtime/unread.js';
import type { Person } from '../../store/outbox.js';
import { findPerson } from '../../store/people.js';
import { clearUnread, isUnread } from '../../store/unread.js';
import { Allowance, PAUSE_MS } from '../allowance.js';
import { markAddress } from './addressed.js';
import { missedDms } from './missed-dms.js';
import { announcePause, sayNotSaved } from './refusals.js';
import { Retries } from './retries.js';
import { Turns } from './turns.js';
import { answerDm, answerDmEdit } from './written.js';

/** Few enough to leave most of the request budget to the outbox. */
const CAUGHT_UP_AT_ONCE = 8;
const POLL_MS = 1000;
/** After each of a person's DMs. Nobody types that fast, and a flood leaves most of the time to everybody else's moves. */
const REST_MS = 150;

function isRead(person: Person | null, { messageId }: Read): boolean {
  return BigInt(messageId) <= BigInt(person?.readUpTo ?? 0);
}

/** Reads each person's DMs once and in order, including those written while the bot was away. */
export class Inbox {
  readonly #retries: Retries;
  readonly #loop: Loop;
  readonly #unread: UnreadList;
  readonly #turns = new Turns();
  /** The database knows this too. Here it saves a query for each message of a flood. */
  readonly #pausedUntil = new LRUCache<string, number>({ max: 1000 });
  #gapMarked: Promise<void> = Promise.resolve();
  #gapOpen = false;
  #next: string[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly sender: DiscordSender,
    strikes: Strikes,
  ) {
    this.#retries = new Retries(strikes, runtime.now, () => this.wake());
    this.#unread = new UnreadList(runtime);
    this.#loop = new Loop('inbox', POLL_MS, runtime.log, () => this.#round());
  }

  /** Whether there is a gap that the database does not know of yet. Deadlines must wait until it does. */
  get behind(): boolean {
    return this.#gapOpen;
  }

  /** A new connection replays nothing, so anyone in a game may have written unheard. */
  reconnected(): void {
    this.#gapOpen = true;
    this.#markGap();
    this.#loop.start();
    this.#loop.wake();
  }

  async ready(): Promise<void> {
    await this.#gapMarked;
  }

  wake(): void {
    this.#loop.wake();
  }

  async hasWork(): Promise<boolean> {
    return this.runtime.shards.ids.includes(0) && (await this.#unread.next()).length > 0;
  }

  async stop(): Promise<void> {
    await this.#loop.stop();
  }

  receive({ id, author, channelId, content, createdTimestamp }: Message, allowance: Allowance): Promise<void> {
    const { runtime } = this;
    const { store, log, now } = runtime;
    const read = { userId: author.id, channelId, messageId: id, at: now() };
    const take = async (): Promise<void> => {
      if (createdTimestamp < (this.#pausedUntil.get(author.id) ?? 0)) return;
      await this.#gapMarked;
      const person = await findPerson(store, author.id);
      if (isRead(person, read)) return;
      if (!person?.dmChannelId) await learnDmChannel(runtime, author.id, { id: channelId, lastMessageId: id });
      if (await isUnread(store, author.id)) {
        if (!(await this.#tryCatchUp(author.id, String(BigInt(id) - 1n))) || (await this.#isRead(read))) return;
      }
      if (allowance.spend(author.id, costs.message, now())) {
        await answerDm(runtime, read, this.#marked(content));
        return sleep(Math.min(REST_MS, runtime.gatherMs));
      }
      await announcePause(runtime, { ...read, at: createdTimestamp }, null);
      this.#pausedUntil.set(author.id, createdTimestamp + PAUSE_MS);
    };
    // The refusal is part of the turn, so it is in the history before anything reads that.
    return this.#turns.take(author.id, () =>
      take().catch((err: unknown) => {
        log.error({ err, message: id }, 'a DM could not be taken');
        return sayNotSaved(runtime, this.sender, read);
      }),
    );
  }

  /** Edits made while the bot was away go unanswered, since history cannot tell them from those it has answered. */
  async edited({ author, content }: Message, allowance: Allowance): Promise<void> {
    if (!allowance.spend(author.id, costs.message, this.runtime.now())) return;
    await this.#turns.take(author.id, () => answerDmEdit(this.runtime, author.id, this.#marked(content)));
  }

  async #isRead(read: Read): Promise<boolean> {
    return isRead(await findPerson(this.runtime.store, read.userId), read);
  }

  #marked(content: string): string {
    return markAddress(content, [this.sender.botId]);
  }

  #markGap(): void {
    const marked = this.#unread.markGap().then(() => {
      this.#gapOpen = false;
    });
    this.#gapMarked = marked.catch((err: unknown) =>
      this.runtime.log.error({ err }, 'a gap in the DMs could not be noted'),
    );
  }

  async #round(): Promise<void> {
    await this.#gapMarked;
    if (this.#gapOpen) this.#markGap();
    if (this.#next.length === 0) {
      const unread = await this.#unread.next();
      this.#next = unread.filter((id) => !this.#retries.isResting(id));
    }
    const people = this.#next.splice(0, CAUGHT_UP_AT_ONCE);
    await Promise.all(people.map((id) => this.#turns.take(id, async () => void (await this.#tryCatchUp(id)))));
    if (people.length > 0) this.#loop.wake();
  }

  /**
   * On failure the person stays unread, so the loop will yet take their DM and they must not be told otherwise. If they
   * are given up, so is everything that they wrote `upTo` that id.
   */
  async #tryCatchUp(userId: string, upTo = snowflakeAt(this.runtime.now())): Promise<boolean> {
    const { log } = this.runtime;
    try {
      await this.#catchUp(userId);
    } catch (err) {
      if (this.#retries.tryLater(userId, err)) {
        log.warn({ err }, 'earlier DMs could not be read, and will be tried again');
        return false;
      }
      log.error({ err }, 'one person’s earlier DMs could not be read while Discord was well, and were given up');
      await this.#giveUp(userId, upTo);
    }
    this.#retries.forget(userId);
    return true;
  }

  /** Nothing that they wrote meanwhile was confirmed, or ever will be. They are told how to check, and their games go on. */
  async #giveUp(userId: string, upTo: string): Promise<void> {
    const { runtime } = this;
    const post = await catchUpNotice(runtime, { gameId: null, lane: laneOfPerson(userId) });
    const channelId = (await findPerson(runtime.store, userId))?.dmChannelId;
    const read = channelId ? { userId, channelId, messageId: upTo, at: runtime.now() } : undefined;
    const unread = read && !(await this.#isRead(read)) ? read : undefined;
    await sendAlone(runtime, { to: { userId }, post: { ...post, lead: '' } }, unread);
    await clearUnread(runtime.store, userId);
  }

  /** These are judged by when they were written, so a flood is cut short just as if the bot had been listening. */
  async #catchUp(userId: string): Promise<void> {
    const { runtime } = this;
    const person = await findPerson(runtime.store, userId);
    const channelId = person?.dmChannelId;
    const after = person?.readUpTo ?? snowflakeAt((person?.createdAt ?? 0) - FIRST_DM_SLACK);
    const missed = channelId ? await missedDms(this.sender, { userId, channelId }, after) : [];
    const allowance = new Allowance(1);
    let pausedUntil = 0;
    for (const { read, content, panels } of missed) {
      if (read.at < pausedUntil) continue;
      if (allowance.spend(userId, costs.message, read.at)) {
        await answerDm(runtime, read, this.#marked(content), panels);
      } else {
        await announcePause(runtime, read, null);
        pausedUntil = read.at + PAUSE_MS;
      }
    }
    await clearUnread(runtime.store, userId);
  }
}
