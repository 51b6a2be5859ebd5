import { MINUTE, SECOND } from '../lib/time/units.js';
import { wakeUntil } from '../match/play/downtime.js';
import { stopForFault } from '../match/play/outages.js';
import { runDue } from '../match/play/timers.js';
import { creditDowntime } from '../store/downtime.js';
import { dueGames, postpone } from '../store/games.js';
import { aliveAt, recordAlive } from '../store/shards.js';
import { Loop } from './loop.js';
import { NotSaved } from './queue.js';
import type { Runtime } from './runtime.js';
import type { Services } from './services.js';

const POLL_MS = 200;
const HEARTBEAT_MS = 2 * SECOND;

/** Few enough that clicks get into the queue between two lots. */
const GAMES_AT_ONCE = 20;

/** A gap this long between two rounds means that the process was frozen or the database was away. */
const LOST_AFTER_MS = 30 * SECOND;

/** How lately Discord must have been reached: for a shard to count as serving, and for a deadline to fall. */
const REACHED_WITHIN = { idle: 10 * SECOND, due: 2 * SECOND };
/** An outage can fall between two idle checks, and must not take a phase's last seconds, when late moves are made. */
const NEARLY_DUE_MS = REACHED_WITHIN.idle;
const REST_IN_OUTAGE_MS = SECOND;

/** What the scheduler needs to know of Discord. */
export interface Reachability {
  /** Those of these shards that can hear and answer, asking afresh unless that was shown `within` this long. */
  check(shards: number[], within: number): Promise<number[]>;
  lastWorkedAt(shard: number): number;
}

/** Fires the deadlines of the shards whose players can play, and gives back the time of those whose players could not. */
export class Scheduler {
  readonly #loop: Loop;
  /** Shards that reach Discord, and whose downtime has been credited. */
  #serving: number[] = [];
  #beatAt = Number.NEGATIVE_INFINITY;
  #ranAt = performance.now();
  #interrupted = false;
  #restsUntil = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly discord: Reachability,
    private readonly connected: () => number[],
  ) {
    this.#loop = new Loop('scheduler', POLL_MS, runtime.log, () => this.#round());
  }

  /** The clock has been put right, as after a machine's sleep. Whatever time that skipped is downtime. */
  interrupt(): void {
    this.#interrupted = true;
  }

  get serving(): readonly number[] {
    return this.#serving;
  }

  async start(): Promise<void> {
    // Its first round can lose a race for a row to another process, which is no reason not to start.
    await this.#round().catch((err: unknown) => this.runtime.log.warn({ err }, 'the clocks will be started again'));
    this.#loop.start();
  }

  wake(): void {
    this.#loop.wake();
  }

  async stop(): Promise<void> {
    await this.#loop.stop();
    const { store, now, log } = this.runtime;
    await recordAlive(store, this.#serving, now()).catch((err: unknown) =>
      log.error({ err }, 'the last heartbeat failed'),
    );
  }

  async #round(): Promise<void> {
    const { store, now } = this.runtime;
    try {
      if (performance.now() < this.#restsUntil || !(await this.#updateServing(REACHED_WITHIN.idle))) return;
      if ((await dueGames(store, this.#serving, now() + NEARLY_DUE_MS, 1)).length === 0) return;
      const due = await dueGames(store, this.#serving, now(), GAMES_AT_ONCE);
      if (!(await this.#updateServing(REACHED_WITHIN.due))) return;
      await Promise.all(due.map((id) => this.#fire(id)));
      if (due.length === GAMES_AT_ONCE) this.wake();
    } catch (error) {
      // While nothing can be saved nobody can play, so this counts as downtime too.
      this.#serving = [];
      throw error;
    }
  }

  /** Returns false if a shard has just stopped serving. */
  async #updateServing(within: number): Promise<boolean> {
    const { store, shards, log } = this.runtime;
    const connected = this.connected();
    const returning = connected.some((id) => !this.#serving.includes(id));
    const reached = await this.discord.check(connected, returning ? 0 : within);
    const now = this.runtime.now();
    const interrupted = this.#interrupted || performance.now() - this.#ranAt > LOST_AFTER_MS;
    [this.#interrupted, this.#ranAt] = [false, performance.now()];
    if (reached.length < connected.length) this.#restsUntil = this.#ranAt + REST_IN_OUTAGE_MS;
    const before = this.#serving;
    this.#serving = interrupted ? [] : before.filter((id) => reached.includes(id));
    const unbroken = this.#serving.length === before.length;
    for (const id of before.filter((each) => connected.includes(each) && !reached.includes(each))) {
      // The trouble began some time after the last sign that all was well, and the players get the benefit of the doubt.
      await recordAlive(store, [id], this.discord.lastWorkedAt(id));
      log.warn({ shard: id }, 'Discord cannot be reached, so the clocks are stopped');
    }
    if (Math.abs(now - this.#beatAt) >= HEARTBEAT_MS) {
      await recordAlive(store, this.#serving, now);
      this.#beatAt = now;
    }
    for (const id of reached.filter((each) => !this.#serving.includes(each))) {
      const lost = await creditDowntime(store, { id, count: shards.count }, now, (gap) => wakeUntil(now, gap));
      this.#serving.push(id);
      log.info({ shard: id, lostMs: lost }, 'serving');
    }
    return unbroken;
  }

  async #fire(id: string): Promise<void> {
    const { queue, store, now, log } = this.runtime;
    try {
      await queue.change(id, runDue);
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
