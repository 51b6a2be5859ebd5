import { distance } from 'fastest-levenshtein';
import type { Seat } from '../../games/contract.js';
import { range } from '../../lib/lists.js';
import { spelledOut } from '../../lib/names.js';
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

/** Guesses at the names in one message. */
export class Lookalikes {
  /** How like each seat's name a word is, for the words that have been compared. */
  readonly #compared = new Map<string, Uint8Array>();

  constructor(private readonly roster: { size: number; parts: Part[] }) {}

  /** Those whose name a word of the text begins, hides in or misspells, the likeliest first. None of this is ever sure. */
  in(text: Tokens): Seat[] {
    const { size } = this.roster;
    const distinct = new Set(text.words);
    const best = new Uint8Array(size).fill(UNLIKE);
    for (const word of distinct) {
      if (distinct.size > 1 && isEveryday(word)) continue;
      const own = this.#compare(word);
      for (let seat = 0; own && seat < size; seat++) best[seat] = Math.min(best[seat] ?? UNLIKE, own[seat] ?? UNLIKE);
    }
    const rank = (seat: Seat): number => (distinct.has(String(seat + 1)) ? NUMBERS : (best[seat] ?? UNLIKE));
    const ranks = range(size).map(rank);
    return range(size)
      .filter((seat) => ranks[seat] !== UNLIKE)
      .sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  }

  #compare(word: string): Uint8Array | undefined {
    const known = this.#compared.get(word);
    if (known || this.#compared.size >= MOST_WORDS_COMPARED || word.length > LONGEST_COMPARED) return known;
    const best = new Uint8Array(this.roster.size).fill(UNLIKE);
    for (const spelling of spelledOut(word)) {
      const own = lettersOf(spelling);
      for (const { text, letters, seats } of this.roster.parts) {
        const like = mayBeAlike(own, letters) ? likeness(spelling, text) : UNLIKE;
        if (like !== UNLIKE) for (const seat of seats) best[seat] = Math.min(best[seat] ?? UNLIKE, like);
      }
    }
    this.#compared.set(word, best);
    return best;
  }
}
