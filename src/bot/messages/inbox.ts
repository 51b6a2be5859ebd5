import type { Message } from 'discord.js';
import { costs } from '../../controls/costs.js';
import { type DiscordSender, snowflakeAt } from '../../discord/sender.js';
import { backOff } from '../../lib/time/back-off.js';
import { MINUTE } from '../../lib/time/units.js';
import type { Read } from '../../match/play/draft.js';
import { laneOfPerson } from '../../match/state/messages/lanes.js';
import { Loop } from '../../runtime/loop.js';
import { catchUpNotice } from '../../runtime/outbox/catch-up.js';
import { sendAlone } from '../../runtime/outbox/rows.js';
import { NotYet } from '../../runtime/outbox/sender.js';
import type { Runtime } from '../../runtime/runtime.js';
import { REST, STRIKES, type Strikes } from '../../runtime/strikes.js';
import { UnreadList } from '../../runtime/unread.js';
import { findPerson } from '../../store/people.js';
import { clearUnread, isUnread } from '../../store/unread.js';
import { Allowance, PAUSE_MS } from '../allowance.js';
import { markAddress } from './addressed.js';
import { missedDms } from './missed-dms.js';
import { announcePause, sayNotSaved } from './refusals.js';
import { answerDm, answerDmEdit } from './written.js';

/** Few enough to leave most of the request budget to the outbox. */
const CAUGHT_UP_AT_ONCE = 8;
const POLL_MS = 1000;
/** Deadlines wait for unread DMs, so a longer wait than this for one person's is not sat out. */
const LONGEST_WAIT_MS = 2 * MINUTE;

/** Reads each person's DMs once and in order, including those written while the bot was away. */
export class Inbox {
  /** People whose DMs could not be read: when to try again, and how many rests they have had. */
  readonly #resting = new Map<string, { until: number; rests: number }>();
  readonly #loop: Loop;
  readonly #unread: UnreadList;
  readonly #reading = new Map<string, Promise<void>>();
  #gapMarked: Promise<void> = Promise.resolve();
  #gapOpen = false;
  #next: string[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly sender: DiscordSender,
    private readonly strikes: Strikes,
  ) {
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
      await this.#gapMarked;
      if (await this.#isRead(read)) return;
      if (await isUnread(store, author.id)) {
        if (!(await this.#tryCatchUp(author.id, String(BigInt(id) - 1n))) || (await this.#isRead(read))) return;
      }
      if (allowance.spend(author.id, costs.message, now())) await answerDm(runtime, read, this.#marked(content));
      else await announcePause(runtime, { ...read, at: createdTimestamp }, null);
    };
    // The refusal is part of the turn, so it is in the history before anything reads that.
    return this.#inTurn(author.id, () =>
      take().catch((err: unknown) => {
        log.error({ err, message: id }, 'a DM could not be taken');
        return sayNotSaved(runtime, this.sender, read);
      }),
    );
  }

  /** Edits made while the bot was away go unanswered, since history cannot tell them from those it has answered. */
  async edited({ author, content }: Message, allowance: Allowance): Promise<void> {
    if (!allowance.spend(author.id, costs.message, this.runtime.now())) return;
    await this.#inTurn(author.id, () => answerDmEdit(this.runtime, author.id, this.#marked(content)));
  }

  async #isRead({ userId, messageId }: Read): Promise<boolean> {
    const person = await findPerson(this.runtime.store, userId);
    return BigInt(messageId) <= BigInt(person?.readUpTo ?? 0);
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

  #inTurn(userId: string, work: () => Promise<void>): Promise<void> {
    const result = (this.#reading.get(userId) ?? Promise.resolve()).then(work);
    const tail = result
      .catch(() => {})
      .then(() => {
        if (this.#reading.get(userId) === tail) this.#reading.delete(userId);
      });
    this.#reading.set(userId, tail);
    return result;
  }

  async #round(): Promise<void> {
    await this.#gapMarked;
    if (this.#gapOpen) this.#markGap();
    if (this.#next.length === 0) {
      const { now } = this.runtime;
      const unread = await this.#unread.next();
      this.#next = unread.filter((id) => (this.#resting.get(id)?.until ?? 0) <= now());
    }
    const people = this.#next.splice(0, CAUGHT_UP_AT_ONCE);
    await Promise.all(people.map((id) => this.#inTurn(id, async () => void (await this.#tryCatchUp(id)))));
    if (people.length > 0) this.#loop.wake();
  }

  /**
   * On failure the person stays unread, so the loop will yet take their DM and they must not be told otherwise. If they
   * are given up, so is everything that they wrote `upTo` that id.
   */
  async #tryCatchUp(userId: string, upTo = snowflakeAt(this.runtime.now())): Promise<boolean> {
    const { log, now } = this.runtime;
    try {
      await this.#catchUp(userId);
    } catch (err) {
      const asked = err instanceof NotYet ? err.ms : 0;
      const strikes = this.strikes.add(userId);
      if (strikes < (asked > LONGEST_WAIT_MS ? 1 : STRIKES.toGiveUp)) {
        log.warn({ err }, 'earlier DMs could not be read, and will be tried again');
        const rests = this.#resting.get(userId)?.rests ?? 0;
        const wait = Math.max(backOff(REST, rests), Math.min(asked, LONGEST_WAIT_MS));
        this.#resting.set(userId, { until: now() + wait, rests: rests + 1 });
        setTimeout(() => this.#loop.wake(), wait + 1).unref();
        return false;
      }
      log.error({ err }, 'one person’s earlier DMs could not be read while Discord was well, and were given up');
      await this.#giveUp(userId, upTo);
    }
    this.#resting.delete(userId);
    this.strikes.clear(userId);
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
    const after = person?.readUpTo ?? snowflakeAt((person?.createdAt ?? 0) - MINUTE);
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
