import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../src/lib/random.js';

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike, so the generator is jumped well clear of its start.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}
