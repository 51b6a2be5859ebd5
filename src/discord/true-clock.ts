import { SECOND } from '../lib/time/units.js';

/** A `Date` header counts whole seconds, and Discord's machines differ a little among themselves. */
const TOLERANCE = 2 * SECOND;

/**
 * The time by Discord's reckoning. It runs on the monotonic clock, so the machine's own clock being wrong, or being
 * put right, moves no deadline and ages no history.
 */
export class TrueClock {
  #offset = Date.now() - performance.now();

  readonly now = (): number => Math.round(performance.now() + this.#offset);

  /** `stated` is the time on an answer that has just come, and `took` how long it was waited for. */
  correct(stated: number, took: number): void {
    const now = this.now();
    if (now < stated - TOLERANCE || now > stated + took + TOLERANCE) this.#offset += stated + SECOND / 2 - now;
  }
}
