import { LRUCache } from 'lru-cache';

const EVENTS_REMEMBERED = 20_000;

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
