import { backOff } from '../../lib/time/back-off.js';
import { MINUTE } from '../../lib/time/units.js';
import { NotYet } from '../../runtime/outbox/sender.js';
import { REST, STRIKES, type Strikes } from '../../runtime/strikes.js';

/** Deadlines wait for what is unread, so a longer wait than this for one history is not sat out. */
const LONGEST_WAIT_MS = 2 * MINUTE;

/** When to try again at a history that could not be read, and when to give it up. */
export class Retries {
  readonly #resting = new Map<string, { until: number; rests: number }>();

  constructor(
    private readonly strikes: Strikes,
    private readonly now: () => number,
    private readonly wake: () => void,
  ) {}

  isResting(key: string): boolean {
    return (this.#resting.get(key)?.until ?? 0) > this.now();
  }

  /** Returns false once it has failed too often while Discord was otherwise well. */
  tryLater(key: string, error: unknown): boolean {
    const asked = error instanceof NotYet ? error.ms : 0;
    if (this.strikes.add(key) >= (asked > LONGEST_WAIT_MS ? 1 : STRIKES.toGiveUp)) return false;
    const rests = this.#resting.get(key)?.rests ?? 0;
    const wait = Math.max(backOff(REST, rests), Math.min(asked, LONGEST_WAIT_MS));
    this.#resting.set(key, { until: this.now() + wait, rests: rests + 1 });
    setTimeout(this.wake, wait + 1).unref();
    return true;
  }

  forget(key: string): void {
    this.#resting.delete(key);
    this.strikes.clear(key);
  }
}
