import { HOUR, MINUTE, SECOND } from '../../lib/time/units.js';
import { wakeUntil } from '../../match/play/downtime.js';
import { stopForFault } from '../../match/play/outages.js';
import { runDue } from '../../match/play/timers.js';
import { creditDowntime } from '../../store/downtime.js';
import { dueGames, postpone } from '../../store/games.js';
import { aliveAt, recordAlive } from '../../store/shards.js';
import { Loop } from '../loop.js';
import { NotSaved } from '../queue.js';
import type { Runtime } from '../runtime.js';
import type { Services } from '../services.js';
import { Stalls } from './stalls.js';

const POLL_MS = 200;
const HEARTBEAT_MS = 2 * SECOND;

/** Few enough that clicks get into the queue between two lots. */
const GAMES_AT_ONCE = 20;

/**
 * Deadlines are shown in whole seconds, so a shorter delay is jitter and not a stall. A bot that shares its thread with
 * the stand-in is given more patience with Discord, and has more with itself.
 */
const JITTER = { least: SECOND, shareOfPatience: 5 };

/** How lately Discord must have been reached: for a shard to count as serving, and for a deadline to fall. */
const REACHED_WITHIN = { idle: 10 * SECOND, due: 2 * SECOND };
/** An outage can fall between two idle checks, and must not take a phase's last seconds, when late moves are made. */
const NEARLY_DUE_MS = REACHED_WITHIN.idle;
const REST_IN_OUTAGE_MS = SECOND;
const LONG_DOWNTIME_MS = HOUR;

/** What the scheduler needs to know of Discord. */
export interface Reachability {
  /** How long an answer may take. */
  readonly patienceMs: number;
  /** Those of these shards that can hear and answer, asking afresh unless that was shown `within` this long. */
  check(shards: number[], within: number): Promise<number[]>;
  lastWorkedAt(shard: number): number;
}

/** Fires the deadlines of the shards whose players can play, and gives back the time of those whose players could not. */
export class Scheduler {
  readonly #loop: Loop;
  readonly #stalls: Stalls;
  /** Shards that reach Discord, and whose downtime has been credited. */
  #serving: number[] = [];
  #beatAt = Number.NEGATIVE_INFINITY;
  /** The end of the last stall that was given back. */
  #creditedTo = Number.NEGATIVE_INFINITY;
  #lastCreditMs = 0;
  #interrupted = false;
  #restsUntil = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly discord: Reachability,
    private readonly connected: () => number[],
  ) {
    this.#loop = new Loop('scheduler', POLL_MS, runtime.log, () => this.#round());
    this.#stalls = new Stalls(runtime, Math.max(JITTER.least, discord.patienceMs / JITTER.shareOfPatience));
  }

  /** The clock has been put right, as after a machine's sleep. Whatever time that skipped is downtime. */
  interrupt(): void {
    this.#interrupted = true;
  }

  get serving(): readonly number[] {
    return this.#serving;
  }

  async start(): Promise<void> {
    this.#stalls.start();
    // Its first round can lose a race for a row to another process, which is no reason not to start.
    await this.#round().catch((err: unknown) => this.runtime.log.warn({ err }, 'the clocks will be started again'));
    this.#loop.start();
  }

  wake(): void {
    this.#loop.wake();
  }

  async stop(): Promise<void> {
    await this.#loop.stop();
    await this.#stalls.stop();
    const { store, now, log } = this.runtime;
    await recordAlive(store, this.#serving, now() - this.#stalls.take()).catch((err: unknown) =>
      log.error({ err }, 'the last heartbeat failed'),
    );
  }

  async #round(): Promise<void> {
    const { store, now } = this.runtime;
    try {
      await this.#creditStall();
      if (performance.now() < this.#restsUntil || !(await this.#updateServing(REACHED_WITHIN.idle))) return;
      const nearlyDue = await dueGames(store, this.#serving, now() + NEARLY_DUE_MS, 1);
      this.#stalls.pulse();
      if (nearlyDue.length === 0) return;
      const due = await dueGames(store, this.#serving, now(), GAMES_AT_ONCE);
      if (!(await this.#updateServing(REACHED_WITHIN.due))) return;
      await this.#stalls.watch(Promise.all(due.map((id) => this.#fire(id))));
      if (due.length === GAMES_AT_ONCE) this.wake();
    } catch (error) {
      // While nothing can be saved nobody can play, so this counts as downtime too.
      this.#serving = [];
      throw error;
    }
  }

  /** It does not wait to ask Discord, so that it comes before the clicks that the stall held up. */
  async #creditStall(): Promise<void> {
    const [lost, now] = [this.#stalls.take(), this.runtime.now()];
    // An interruption is credited from the last heartbeat, which came before the stall.
    if (lost === 0 || this.#interrupted || this.#serving.length === 0) return;
    this.runtime.log.warn({ lostMs: lost }, 'the bot stalled, and the clocks get that time back');
    await this.#credit(this.#serving, now, now - lost);
    this.#creditedTo = now;
  }

  async #credit(ids: number[], now: number, since?: number): Promise<void> {
    const { store, shards, log } = this.runtime;
    const [began, stalledBefore] = [performance.now(), this.#stalls.found()];
    for (const id of ids) {
      const lost = await creditDowntime(store, { id, count: shards.count }, now, (gap) => wakeUntil(now, gap), since);
      if (lost >= LONG_DOWNTIME_MS) this.runtime.alert?.('downtime');
      if (this.#serving.includes(id)) continue;
      this.#serving.push(id);
      log.info({ shard: id, lostMs: lost }, 'serving');
    }
    this.#stalls.pulse();
    // With very many games a credit is itself a stall, and each would call for another.
    const took = performance.now() - began;
    if (!stalledBefore && took < 2 * this.#lastCreditMs) this.#stalls.take();
    this.#lastCreditMs = took;
  }

  /** Returns false if a shard has just stopped serving, or there is a stall to give back first. */
  async #updateServing(within: number): Promise<boolean> {
    const { store, log } = this.runtime;
    const connected = this.connected();
    const returning = connected.some((id) => !this.#serving.includes(id));
    const reached = await this.discord.check(connected, returning ? 0 : within);
    if (this.#stalls.found()) {
      this.wake();
      return false;
    }
    const now = this.runtime.now();
    if (reached.length < connected.length) this.#restsUntil = performance.now() + REST_IN_OUTAGE_MS;
    const before = this.#serving;
    this.#serving = this.#interrupted ? [] : before.filter((id) => reached.includes(id));
    this.#interrupted = false;
    const unbroken = this.#serving.length === before.length;
    for (const id of before.filter((each) => connected.includes(each) && !reached.includes(each))) {
      // The trouble began some time after the last sign that all was well, and the players get the benefit of the doubt.
      await recordAlive(store, [id], Math.max(this.discord.lastWorkedAt(id), this.#creditedTo));
      log.warn({ shard: id }, 'Discord cannot be reached, so the clocks are stopped');
    }
    if (Math.abs(now - this.#beatAt) >= HEARTBEAT_MS) {
      await this.#stalls.watch(recordAlive(store, this.#serving, now));
      this.#beatAt = now;
    }
    const returned = reached.filter((id) => !this.#serving.includes(id));
    if (returned.length > 0) await this.#credit(returned, now);
    return unbroken;
  }

  async #fire(id: string): Promise<void> {
    const { queue, store, now, log } = this.runtime;
    try {
      // A stall can come while this waits its turn, and make more seem due than is.
      await queue.change(id, (draft) => this.#stalls.found() || runDue(draft));
    } catch (error) {
      if (error instanceof NotSaved) throw error;
      log.error({ err: error, game: id }, 'a game hit a fault');
      if (!(await queue.change(id, stopForFault).catch(() => false))) await postpone(store, id, now() + 10 * MINUTE);
    }
  }
}

/** Three missed heartbeats. */
const SILENT_AFTER_MS = 6 * SECOND;

/**
 * Every DM goes to shard 0, so while that is down nobody anywhere can use their panel there. The other processes
 * watch its heartbeat, and count its absence as their own downtime.
 */
export function watchLead({ store, log }: Services): { loop: Loop; isUp(): boolean } {
  let lastBeat: number | null = null;
  let heardAt = performance.now();
  const loop = new Loop('lead watch', SECOND, log, async () => {
    const beat = await aliveAt(store, 0);
    if (beat !== lastBeat) [lastBeat, heardAt] = [beat, performance.now()];
  });
  return { loop, isUp: () => performance.now() - heardAt < SILENT_AFTER_MS };
}
