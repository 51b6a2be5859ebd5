import { ascending, at, sum } from './lists.js';

export function mean(numbers: readonly number[]): number {
  return numbers.length === 0 ? 0 : sum(numbers) / numbers.length;
}

export function median(numbers: readonly number[]): number {
  const [sorted, middle] = [ascending(numbers), (numbers.length - 1) / 2];
  return mean([at(sorted, Math.floor(middle)), at(sorted, Math.ceil(middle))]);
}

/** 0 when all hold the same, and (n − 1) / n when one holds everything. There is no small-sample correction. */
export function gini(piles: readonly number[]): number {
  const total = sum(piles);
  if (total === 0) return 0;
  return sum(ascending(piles).map((pile, rank) => pile * (2 * rank + 1 - piles.length))) / (piles.length * total);
}
