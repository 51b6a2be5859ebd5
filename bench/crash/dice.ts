import { at } from '../../src/lib/lists.js';
import { type Random, shuffled } from '../../src/lib/random.js';
import { seeded } from '../seeded.js';

const FINE = 2 ** 30;

export class Dice {
  readonly #below: Random;

  constructor(seed: number) {
    this.#below = seeded(seed);
  }

  /** Each actor throws its own, so that one's timing does not change another's luck. */
  fork(): Dice {
    return new Dice(this.#below(FINE));
  }

  between(least: number, most: number): number {
    return least + this.#below(most - least + 1);
  }

  chance(share: number): boolean {
    return this.#below(FINE) < share * FINE;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.#below(items.length));
  }

  /** Deals from a pack that is shuffled again when it runs out, so that even a short run has every kind. */
  deal<T>(pack: T[]): () => T {
    let left: T[] = [];
    return () => {
      if (left.length === 0) left = shuffled(pack, this.#below);
      return at(left.splice(0, 1), 0);
    };
  }
}
