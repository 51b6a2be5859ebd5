import { distance } from 'fastest-levenshtein';

const SHORTEST_WITH_A_SLIP = 5;
const SHORTEST_WITH_TWO = 9;

const sorted = (word: string): string => [...word].sort().join('');

/** Stricter than a vote's guesses, which are only offered. A short word is too like other words to have a wrong letter. */
function misspells(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 2) return false;
  const [apart, shorter] = [distance(typed, meant), Math.min(typed.length, meant.length)];
  if (apart > 2 || shorter < 4) return false;
  if (shorter >= (apart === 1 ? SHORTEST_WITH_A_SLIP : SHORTEST_WITH_TWO)) return true;
  return typed.length === meant.length && sorted(typed) === sorted(meant);
}

/** Words by their first two letters, where slips are rare, so that a typed word is compared with few of them. */
export class Spellings {
  readonly #byStart = new Map<string, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) this.#byStart.set(word.slice(0, 2), [...this.near(word), word]);
  }

  near(typed: string): string[] {
    return this.#byStart.get(typed.slice(0, 2)) ?? [];
  }

  misspeltAs(typed: string): string[] {
    return this.near(typed).filter((word) => misspells(typed, word));
  }
}

/** “Heyyy” and “goooood” as they may be spelt. */
export function unstretched(word: string): string[] {
  if (!/(.)\1/.test(word)) return [];
  return [word.replace(/(.)\1\1+|(.)\2$/g, '$1$2'), word.replace(/(.)\1\1+/g, '$1$1')];
}
