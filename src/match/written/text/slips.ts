import { distance } from 'fastest-levenshtein';
import type { Seat } from '../../../games/contract.js';
import { spelledOut } from '../../../lib/names.js';
import type { Tokens } from './tokens.js';
import { isEveryday } from './vocabulary.js';

/** Comparing costs far more than looking up, so only so many of a message's words are compared with anything. */
export const MOST_WORDS_COMPARED = 30;
/** A name has at most 32 characters. */
const LONGEST_COMPARED = 35;

const [NUMBERS, BEGINS, MISSPELLS, EXTENDS, UNLIKE] = [0, 1, 2, 3, 4];

/** Whether one word could be a slip of the finger for the other. */
export function isSlip(typed: string, meant: string): boolean {
  const longer = Math.abs(typed.length - meant.length);
  if (typed.length < 3 || longer > (typed.length < 5 ? 1 : 2)) return false;
  const apart = distance(typed, meant);
  if (apart !== 2 || typed.length >= 5) return apart <= 2;
  return longer === 0 && [...typed].sort().join('') === [...meant].sort().join('');
}

/** A word of a name, or a name run together. */
export interface Part {
  text: string;
  letters: number;
  seats: Seat[];
}

/** A bit for each letter that it has. Letters may share a bit, which only lets more through to be compared. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << (word.charCodeAt(index) % 32);
  return letters;
}

/** Rules most pairs out at once: a word is like a part only if it has all of its letters, or at most two others. */
function mayBeAlike(word: number, part: number): boolean {
  const others = word & ~part;
  const withoutOne = others & (others - 1);
  return (part & ~word) === 0 || (withoutOne & (withoutOne - 1)) === 0;
}

function likeness(word: string, part: string): number {
  if (part.startsWith(word)) return BEGINS;
  if (isSlip(word, part) || (word.length > 2 && part.includes(word))) return MISSPELLS;
  return part.length > 1 && word.length <= part.length + 3 && word.startsWith(part) ? EXTENDS : UNLIKE;
}

interface Likeness {
  seats: Seat[];
  like: number;
}

/** Guesses at the names in one message. */
export class Lookalikes {
  readonly #compared = new Map<string, Likeness[]>();
  /** A word in another alphabet has several spellings, and each of them counts. */
  #comparisonsLeft = MOST_WORDS_COMPARED;

  constructor(private readonly roster: { size: number; parts: Part[] }) {}

  /** Those whose name a word of the text begins, hides in or misspells, the likeliest first. None of this is ever sure. */
  in(text: Tokens): Seat[] {
    const { size } = this.roster;
    const distinct = new Set(text.words);
    const best = new Map<Seat, number>();
    for (const word of distinct) {
      if (distinct.size > 1 && isEveryday(word)) continue;
      if (/^[1-9]\d*$/.test(word) && Number(word) <= size) best.set(Number(word) - 1, NUMBERS);
      for (const { seats, like } of this.#compare(word)) {
        for (const seat of seats) if (like < (best.get(seat) ?? UNLIKE)) best.set(seat, like);
      }
    }
    return [...best.keys()].sort((a, b) => (best.get(a) ?? 0) - (best.get(b) ?? 0) || a - b);
  }

  #compare(word: string): Likeness[] {
    const known = this.#compared.get(word);
    if (known || this.#comparisonsLeft <= 0 || word.length > LONGEST_COMPARED) return known ?? [];
    const found: Likeness[] = [];
    for (const spelling of spelledOut(word)) {
      this.#comparisonsLeft--;
      const own = lettersOf(spelling);
      for (const part of this.roster.parts) {
        const like = mayBeAlike(own, part.letters) ? likeness(spelling, part.text) : UNLIKE;
        if (like !== UNLIKE) found.push({ seats: part.seats, like });
      }
    }
    this.#compared.set(word, found);
    return found;
  }
}
