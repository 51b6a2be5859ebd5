import { MINUTE, SECOND } from '../lib/time/units.js';
import { wakeUntil } from '../match/play/downtime.js';
import { stopForFault } from '../match/play/outages.js';
import { runDue } from '../match/play/timers.js';
import { dueGames, postpone } from '../store/games.js';
import { aliveAt, creditDowntime, recordAlive } from '../store/shards.js';
import { Loop } from './loop.js';
import { NotSaved } from './queue.js';
import type { Runtime } from './runtime.js';
import type { Services } from './services.js';

const POLL_MS = 200;
const HEARTBEAT_MS = 2 * SECOND;

/** Few enough that clicks get into the queue between two lots. */
const GAMES_AT_ONCE = 20;

/** A gap this long in real time means that the machine slept or the database was away. */
const LOST_AFTER_MS = 30 * SECOND;

/** Fires the deadlines of the shards that are connected, and gives back the time of those that were not. */
export class Scheduler {
  readonly #loop: Loop;
  /** Connected shards whose downtime has been credited. */
  #serving: number[] = [];
  #beatAt = Number.NEGATIVE_INFINITY;
  #ranAt = Date.now();

  constructor(
    private readonly runtime: Runtime,
    private readonly connected: () => number[],
  ) {
    this.#loop = new Loop('scheduler', POLL_MS, runtime.log, () => this.#round());
  }

  get serving(): readonly number[] {
    return this.#serving;
  }

  async start(): Promise<void> {
    await this.#round();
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
      await this.#updateServing();
      const due = await dueGames(store, this.#serving, now(), GAMES_AT_ONCE);
      await Promise.all(due.map((id) => this.#fire(id)));
      if (due.length === GAMES_AT_ONCE) this.wake();
    } catch (error) {
      // While nothing can be saved nobody can play, so this counts as downtime too.
      this.#serving = [];
      throw error;
    }
  }

  async #updateServing(): Promise<void> {
    const { store, shards, log } = this.runtime;
    const [now, connected] = [this.runtime.now(), this.connected()];
    const slept = Date.now() - this.#ranAt > LOST_AFTER_MS;
    this.#ranAt = Date.now();
    this.#serving = slept ? [] : this.#serving.filter((id) => connected.includes(id));
    if (Math.abs(now - this.#beatAt) >= HEARTBEAT_MS) {
      await recordAlive(store, this.#serving, now);
      this.#beatAt = now;
    }
    for (const id of connected.filter((each) => !this.#serving.includes(each))) {
      const lost = await creditDowntime(store, { id, count: shards.count }, now, (gap) => wakeUntil(now, gap));
      this.#serving.push(id);
      log.info({ shard: id, lostMs: lost }, 'serving');
    }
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
  let heardAt = Date.now();
  const loop = new Loop('lead watch', SECOND, log, async () => {
    const beat = await aliveAt(store, 0);
    if (beat !== lastBeat) [lastBeat, heardAt] = [beat, Date.now()];
  });
  return { loop, isUp: () => Date.now() - heardAt < SILENT_AFTER_MS };
}
