import type { APIMessage, Message } from 'discord.js';
import { type DiscordCourier, HISTORY_PAGE, snowflakeAt } from '../discord/courier.js';
import { MINUTE, SECOND } from '../games/settings.js';
import { randomKey } from '../runtime/ids.js';
import { Loop } from '../runtime/loop.js';
import { Undeliverable } from '../runtime/outbox/courier.js';
import { notice } from '../runtime/post.js';
import type { Runtime } from '../runtime/runtime.js';
import { languageOf } from '../runtime/servers.js';
import { markLateWritersUnread } from '../store/letters.js';
import { clearUnread, findPeople, isUnread, markEveryoneUnread, unreadPeople } from '../store/people.js';
import { words } from './words/index.js';
import { answerDm } from './written.js';

/** Few enough to leave most of the request budget to the outbox. */
const CAUGHT_UP_AT_ONCE = 8;
const POLL_MS = 5000;

/** How long after a game's end someone may still be typing a move for it. */
const LATE_WRITING_MS = 30 * SECOND;

/** Reads each person's DMs once and in order, including those written while the bot was away. */
export class Inbox {
  readonly #runtime: Runtime;
  readonly #courier: DiscordCourier;
  readonly #loop: Loop;
  readonly #reading = new Map<string, Promise<void>>();
  #gapMarked: Promise<void> = Promise.resolve();
  #gapOpen = false;

  constructor(runtime: Runtime, courier: DiscordCourier) {
    this.#runtime = runtime;
    this.#courier = courier;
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

  async stop(): Promise<void> {
    await this.#loop.stop();
  }

  async receive({ id, author, channelId, content }: Message): Promise<void> {
    const { store, log, now } = this.#runtime;
    const sentAt = now();
    try {
      await this.#inTurn(author.id, async () => {
        await this.#gapMarked;
        if ((await isUnread(store, author.id)) && !(await this.#tryCatchUp(author.id))) return;
        const [person] = await findPeople(store, [author.id]);
        if (BigInt(id) <= BigInt(person?.readUpTo ?? 0)) return;
        await answerDm(this.#runtime, { userId: author.id, channelId, messageId: id, at: sentAt }, content);
      });
    } catch (err) {
      log.error({ err, message: id }, 'a DM could not be taken');
      const { errors } = words[await languageOf(store, author.id).catch(() => 'en' as const)];
      // The outbox needs the database, which may be the very thing that failed.
      await this.#courier.send(channelId, { card: notice(errors.notSaved) }, randomKey(6));
    }
  }

  #markGap(): void {
    const { store } = this.#runtime;
    const marked = markLateWritersUnread(store, LATE_WRITING_MS).then(async () => {
      await markEveryoneUnread(store);
      this.#gapOpen = false;
    });
    this.#gapMarked = marked.catch((err: unknown) =>
      this.#runtime.log.error({ err }, 'a gap in the DMs could not be noted'),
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
    const people = await unreadPeople(this.#runtime.store, CAUGHT_UP_AT_ONCE);
    const results = await Promise.allSettled(people.map((id) => this.#inTurn(id, () => this.#catchUp(id))));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    if (people.length > 0) this.#loop.wake();
  }

  /** On failure the person stays unread, so the loop will yet take their DM and they must not be told otherwise. */
  async #tryCatchUp(userId: string): Promise<boolean> {
    try {
      await this.#catchUp(userId);
      return true;
    } catch (err) {
      this.#runtime.log.warn({ err }, 'earlier DMs could not be read, and will be tried again');
      this.#loop.wake();
      return false;
    }
  }

  async #catchUp(userId: string): Promise<void> {
    const { store } = this.#runtime;
    const [person] = await findPeople(store, [userId]);
    const channelId = person?.dmChannelId;
    let after: string | undefined = person?.readUpTo ?? snowflakeAt((person?.createdAt ?? 0) - MINUTE);
    while (channelId && after) {
      const page: APIMessage[] = await this.#courier.history(channelId, after).catch((error: unknown) => {
        if (error instanceof Undeliverable) return [];
        throw error;
      });
      for (const { id, author, content, timestamp } of page) {
        if (author.id !== userId) continue;
        await answerDm(this.#runtime, { userId, channelId, messageId: id, at: Date.parse(timestamp) }, content);
      }
      after = page.length === HISTORY_PAGE ? page.at(-1)?.id : undefined;
    }
    await clearUnread(store, userId);
  }
}
