import { expect, test } from 'vitest';
import { measure } from './labels.js';

/* The lines are model-written and model-labelled, and the same model wrote the reader, so real talk will score lower. */

test('of the development lines, 80 % of game talk is read as meant, and at most 3 % of all are misread', () => {
  const { lines, misread, gameTalk, asMeant } = measure('development.tsv').totals;
  expect(asMeant / gameTalk).toBeGreaterThanOrEqual(0.8);
  expect(misread / lines).toBeLessThanOrEqual(0.03);
});

test('the held-out lines are read no worse than when they were first counted', () => {
  const { totals } = measure('held-out.tsv');
  expect(totals).toMatchObject({ lines: 152, gameTalk: 71 });
  expect(totals.asMeant).toBeGreaterThanOrEqual(65);
  expect(totals.misread).toBeLessThanOrEqual(1);
});
