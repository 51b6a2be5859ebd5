import type { Catalogues } from '../../../lib/language.js';
import { fold } from '../../../lib/text.js';

export interface Phrase {
  /** Folded. */
  text: string;
  /** In words. */
  length: number;
}

interface Branch {
  next: Map<string, Branch>;
  /** The phrases that the words so far begin with, the longest first. */
  found: Phrase[];
}

/** Folded phrases in a tree of their words, so that looking for one costs the same however many there are. */
export class Phrases {
  readonly all: ReadonlySet<string>;
  readonly #root: Branch = { next: new Map(), found: [] };

  constructor(folded: Iterable<string>) {
    this.all = new Set(folded);
    for (const text of [...this.all].sort((a, b) => a.length - b.length)) {
      const words = text.split(' ');
      let branch = this.#root;
      for (const word of words) {
        const next = branch.next.get(word) ?? { next: new Map(), found: branch.found };
        branch.next.set(word, next);
        branch = next;
      }
      branch.found = [{ text, length: words.length }, ...branch.found];
    }
  }

  has(folded: string): boolean {
    return this.all.has(folded);
  }

  /** Whether this is the first word of any. */
  beginWith(word: string): boolean {
    return this.#root.next.has(word);
  }

  /** Those that begin at `from` and end by `to`, the longest first. */
  at(words: readonly string[], from: number, to: number): readonly Phrase[] {
    let branch = this.#root;
    for (let index = from; index < to; index++) {
      const next = branch.next.get(words[index] ?? '');
      if (!next) break;
      branch = next;
    }
    return branch.found;
  }
}

/** From a list with commas between, or from one for each language. People mix languages, so all are read together. */
export function phrases(lists: string | Catalogues<string>): Phrases {
  return new Phrases((typeof lists === 'string' ? lists : Object.values(lists).join()).split(',').map(fold));
}

export function anyOf(...lists: Phrases[]): Phrases {
  return new Phrases(lists.flatMap(({ all }) => [...all]));
}
