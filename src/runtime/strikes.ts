import { LRUCache } from 'lru-cache';
import { SECOND } from '../lib/time/units.js';

/** With these rests between tries, that is half a minute of failing alone, and then a little longer again. */
export const STRIKES = { toTell: 8, toGiveUp: 11 };
export const REST = { first: SECOND / 4, longest: 15 * SECOND };

const MOST_KEPT = 10_000;

/** Counts how often in a row something has failed while Discord was otherwise well. An outage wipes the count. */
export class Strikes {
  readonly #counts = new LRUCache<string, number>({ max: MOST_KEPT });

  constructor(private readonly discordIsWell: () => boolean) {}

  add(key: string): number {
    const count = this.discordIsWell() ? (this.#counts.get(key) ?? 0) + 1 : 0;
    this.#counts.set(key, count);
    return count;
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  clear(key: string): void {
    this.#counts.delete(key);
  }
}
