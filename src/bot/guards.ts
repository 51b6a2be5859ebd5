import { LRUCache } from 'lru-cache';
import { limits } from '../match/state/limits.js';

const EVENTS_REMEMBERED = 20_000;
/** A bucket empties in seconds, so one that is pushed out was empty. */
const PEOPLE_REMEMBERED = 20_000;

/** Discord may deliver an event more than once, though only within one connection's life. */
export class Repeats {
  readonly #seen = new LRUCache<string, true>({ max: EVENTS_REMEMBERED });

  has(id: string): boolean {
    return this.#seen.has(id);
  }

  isRepeat(id: string): boolean {
    if (this.#seen.has(id)) return true;
    this.#seen.set(id, true);
    return false;
  }
}

const MS_PER_CLICK = 1000 / limits.clicksPerSecond;

/** A leaky bucket for each person, kept as the time at which it will be empty. */
export class ClickLimit {
  readonly #emptyAt = new LRUCache<string, number>({ max: PEOPLE_REMEMBERED });

  allows(userId: string, now: number): boolean {
    const emptyAt = Math.max(now, this.#emptyAt.get(userId) ?? now) + MS_PER_CLICK;
    if (emptyAt - now > limits.clickBurst * MS_PER_CLICK) return false;
    this.#emptyAt.set(userId, emptyAt);
    return true;
  }
}
