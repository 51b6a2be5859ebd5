import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { at } from '../../src/games/lists.js';
import { type Random, shuffled } from '../../src/games/random.js';

const FINE = 2 ** 30;

export class Dice {
  readonly #below: Random;

  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike.
    generator.jump();
    this.#below = (bound) => uniformInt(generator, 0, bound - 1);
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

  pick<T>(items: T[]): T {
    return at(items, this.#below(items.length));
  }

  shuffle<T>(items: T[]): T[] {
    return shuffled(items, this.#below);
  }
}
