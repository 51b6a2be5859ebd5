import { reachGames } from '../../store/downtime.js';
import { Loop } from '../loop.js';
import type { Services } from '../services.js';

const PULSE_MS = 200;

/** A write waits its turn and takes several round trips, so it is allowed this many times as long as a pulse. */
const WRITE_ALLOWANCE = 5;

/**
 * Notices when no move could be taken. A pulse needs a turn of the event loop and an answer from the database, so a
 * frozen process and a database that hangs both show as a gap between two pulses.
 */
export class Stalls {
  readonly #loop: Loop;
  #pulsedAt = performance.now();
  #writingSince = Number.POSITIVE_INFINITY;
  /** When the first stall began that has not been taken. */
  #since: number | null = null;

  /** A gap of `jitterMs` or less is ordinary. */
  constructor(
    { store, log }: Services,
    private readonly jitterMs: number,
  ) {
    const pulse = (): void => this.pulse();
    // The scheduler meets the same failure, and reports it.
    this.#loop = new Loop('pulse', PULSE_MS, log, () => reachGames(store).then(pulse, () => {}));
  }

  start(): void {
    this.take();
    this.#loop.start();
  }

  stop(): Promise<void> {
    return this.#loop.stop();
  }

  /** It looks for itself, since after a freeze any callback may run before the next pulse does. */
  found(): boolean {
    const now = performance.now();
    if (now - this.#writingSince > WRITE_ALLOWANCE * this.jitterMs) this.#since ??= this.#writingSince;
    if (now - this.#pulsedAt > this.jitterMs) this.#since ??= this.#pulsedAt;
    return this.#since !== null;
  }

  /** The database has just answered. */
  pulse(): void {
    this.found();
    this.#pulsedAt = performance.now();
  }

  /** For one write at a time. A database can hold up every commit and still answer a read. */
  async watch(write: Promise<unknown>): Promise<void> {
    this.#writingSince = performance.now();
    await write.finally(() => {
      this.found();
      this.#writingSince = Number.POSITIVE_INFINITY;
    });
  }

  /** How long ago the stall began, or 0 if there was none. Each is given once. */
  take(): number {
    if (!this.found()) return 0;
    this.#pulsedAt = performance.now();
    const lost = this.#pulsedAt - (this.#since ?? this.#pulsedAt);
    this.#since = null;
    return Math.ceil(lost);
  }
}
