import type { APIMessage, Message } from 'discord.js';
import { words } from '../controls/words/index.js';
import { type DiscordSender, HISTORY_PAGE, snowflakeAt } from '../discord/sender.js';
import type { PhaseName } from '../games/contract.js';
import { notice } from '../lib/card.js';
import { MINUTE } from '../lib/time/units.js';
import { randomKey } from '../match/state/ids.js';
import { parsePhaseKey } from '../match/state/phase.js';
import { Loop } from '../runtime/loop.js';
import { catchUpNotice } from '../runtime/outbox/catch-up.js';
import { toRows } from '../runtime/outbox/rows.js';
import { NotYet, Undeliverable } from '../runtime/outbox/sender.js';
import type { Runtime } from '../runtime/runtime.js';
import { languageOf } from '../runtime/servers.js';
import { REST, STRIKES, type Strikes } from '../runtime/strikes.js';
import { UnreadList } from '../runtime/unread.js';
import { addToOutbox } from '../store/outbox.js';
import { findPerson } from '../store/people.js';
import { clearUnread, isUnread } from '../store/unread.js';
import { markAddress } from './addressed.js';
import { answerDm, answerDmEdit } from './written.js';

/** Few enough to leave most of the request budget to the outbox. */
const CAUGHT_UP_AT_ONCE = 8;
const POLL_MS = 1000;
/** Deadlines wait for unread DMs, so a longer wait than this for one person's is not sat out. */
const LONGEST_WAIT_MS = 2 * MINUTE;

/** An open panel has its phase in its moves, and a closed one in My panel. */
const PHASE_BUTTON = /"custom_id":"(?:move|panel):(\w+):([\w.]+)/;

/** Reads each person's DMs once and in order, including those written while the bot was away. */
export class Inbox {
  readonly #runtime: Runtime;
  readonly #sender: DiscordSender;
  readonly #strikes: Strikes;
  /** People whose DMs could not be read: when to try again, and how long the last rest was. */
  readonly #resting = new Map<string, { until: number; rest: number }>();
  readonly #loop: Loop;
  readonly #unread: UnreadList;
  readonly #reading = new Map<string, Promise<void>>();
  #gapMarked: Promise<void> = Promise.resolve();
  #gapOpen = false;
  #next: string[] = [];

  constructor(runtime: Runtime, sender: DiscordSender, strikes: Strikes) {
    this.#strikes = strikes;
    this.#runtime = runtime;
    this.#sender = sender;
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
    return this.#runtime.shards.ids.includes(0) && (await this.#unread.next()).length > 0;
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
        const person = await findPerson(store, author.id);
        if (BigInt(id) <= BigInt(person?.readUpTo ?? 0)) return;
        await answerDm(
          this.#runtime,
          { userId: author.id, channelId, messageId: id, at: sentAt },
          this.#marked(content),
        );
      });
    } catch (err) {
      log.error({ err, message: id }, 'a DM could not be taken');
      const { errors } = words[await languageOf(store, author.id).catch(() => 'en' as const)];
      // The outbox needs the database, which may be the very thing that failed.
      await this.#sender.send(channelId, { card: notice(errors.notSaved) }, randomKey(6));
    }
  }

  /** Edits made while the bot was away go unanswered, since history cannot tell them from those it has answered. */
  edited({ author, content }: Message): Promise<void> {
    return this.#inTurn(author.id, () => answerDmEdit(this.#runtime, author.id, this.#marked(content)));
  }

  #marked(content: string): string {
    return markAddress(content, [this.#sender.botId]);
  }

  #markGap(): void {
    const marked = this.#unread.markGap().then(() => {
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
    if (this.#next.length === 0) {
      const { now } = this.#runtime;
      const unread = await this.#unread.next();
      this.#next = unread.filter((id) => (this.#resting.get(id)?.until ?? 0) <= now());
    }
    const people = this.#next.splice(0, CAUGHT_UP_AT_ONCE);
    await Promise.all(people.map((id) => this.#inTurn(id, async () => void (await this.#tryCatchUp(id)))));
    if (people.length > 0) this.#loop.wake();
  }

  /** On failure the person stays unread, so the loop will yet take their DM and they must not be told otherwise. */
  async #tryCatchUp(userId: string): Promise<boolean> {
    const { log, now } = this.#runtime;
    try {
      await this.#catchUp(userId);
    } catch (err) {
      const asked = err instanceof NotYet ? err.ms : 0;
      const strikes = this.#strikes.add(userId);
      if (strikes < (asked > LONGEST_WAIT_MS ? 1 : STRIKES.toGiveUp)) {
        log.warn({ err }, 'earlier DMs could not be read, and will be tried again');
        const rest = Math.min(REST.longest, 2 * (this.#resting.get(userId)?.rest ?? REST.first / 2));
        const wait = Math.max(rest, Math.min(asked, LONGEST_WAIT_MS));
        this.#resting.set(userId, { until: now() + wait, rest });
        setTimeout(() => this.#loop.wake(), wait + 1).unref();
        return false;
      }
      log.error({ err }, 'one person’s earlier DMs could not be read while Discord was well, and were given up');
      await this.#giveUp(userId);
    }
    this.#resting.delete(userId);
    this.#strikes.clear(userId);
    return true;
  }

  /** Nothing that they wrote meanwhile was confirmed. They are told how to check, and their games go on. */
  async #giveUp(userId: string): Promise<void> {
    const runtime = this.#runtime;
    const origin = { gameId: null, guildId: null };
    const post = await catchUpNotice(runtime, { ...origin, lane: `@${userId}` });
    await addToOutbox(runtime.store, toRows(runtime, [{ how: 'reply', to: { userId }, post }], origin));
    await clearUnread(runtime.store, userId);
  }

  async #catchUp(userId: string): Promise<void> {
    const { store } = this.#runtime;
    const person = await findPerson(store, userId);
    const channelId = person?.dmChannelId;
    let after: string | undefined = person?.readUpTo ?? snowflakeAt((person?.createdAt ?? 0) - MINUTE);
    const panels = new Map<string, PhaseName>();
    while (channelId && after) {
      const page: APIMessage[] = await this.#sender.history(channelId, after).catch((error: unknown) => {
        if (error instanceof Undeliverable) return [];
        throw error;
      });
      for (const { id, author, content, timestamp, components } of page) {
        const read = { userId, channelId, messageId: id, at: Date.parse(timestamp) };
        const [, gameId, phase] = PHASE_BUTTON.exec(JSON.stringify(components ?? [])) ?? [];
        if (author.id === userId) await answerDm(this.#runtime, read, this.#marked(content), panels);
        else if (gameId && phase) panels.set(gameId, parsePhaseKey(phase));
      }
      after = page.length === HISTORY_PAGE ? page.at(-1)?.id : undefined;
    }
    await clearUnread(store, userId);
  }
}
