import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/lib/lists.js';
import { gini, median } from '../../src/lib/statistics.js';

test.each([
  [[3, 3, 3, 17, 17, 17], 0.35],
  [[10, 10, 10, 10, 10], 0],
  [[0, 0, 0, 0, 50], 0.8],
  [[5, 1, 4, 2, 3], 4 / 15],
  [[3, 3, 3, 38, 3], 0.56],
  [[0, 0, 0, 0, 0], 0],
])('the Gini of %j is %d', (piles, expected) => {
  expect(gini(piles)).toBeCloseTo(expected, 12);
});

test('Gini is half the mean difference between any two players, over the mean', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 40 }), (piles) => {
      const differences = sum(piles.flatMap((a) => piles.map((b) => Math.abs(a - b))));
      expect(gini(piles)).toBeCloseTo(differences / (2 * piles.length * sum(piles)), 12);
    }),
    { seed: 1 },
  );
});

test('the median of an even count lies between the middle two', () => {
  expect([median([9, 1, 4]), median([10, 1, 4, 9])]).toEqual([4, 6.5]);
});
