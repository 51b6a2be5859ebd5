import { randomInt } from 'node:crypto';

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export const secureRandom: Random = (below) => randomInt(below);

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random(rest.length), 1));
}

export function pickOne<T>(items: readonly T[], random: Random): T | undefined {
  return items.length === 0 ? undefined : items[random(items.length)];
}
