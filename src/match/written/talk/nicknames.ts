import type { Seat } from '../../../games/contract.js';
import type { Roster } from '../roster.js';
import { isEveryday } from '../text/vocabulary.js';
import { Spellings, unstretched } from './spelling.js';

const SHORTEST_NICKNAME = 3;

/** A Latvian name's last letters, and what they become in the dative. The roster has the other cases. */
const DATIVES: [RegExp, string][] = [
  [/is$/, 'im'],
  [/us$/, 'um'],
  [/s$/, 'am'],
  [/([ae])$/, '$1i'],
];
/** What a name that does not decline is given instead. */
const ENDING = /(?:am|u|a)$/;

function dative(word: string): string {
  const row = DATIVES.find(([ending]) => ending.test(word));
  return row ? word.replace(...row) : word;
}

/** The single words by which people call a table's players. Each finder gives all whom the word could mean. */
export class Nicknames {
  static readonly #known = new WeakMap<Roster, Nicknames>();
  readonly #seats = new Map<string, Seat[]>();
  readonly #spellings: Spellings;

  private constructor(private readonly roster: Roster) {
    for (const { text, seats } of roster.parts) if (!isEveryday(text) && /\D/.test(text)) this.#seats.set(text, seats);
    this.#spellings = new Spellings(this.#seats.keys());
    for (const [word, seats] of [...this.#seats])
      if (!this.#seats.has(dative(word))) this.#seats.set(dative(word), seats);
  }

  static of(roster: Roster): Nicknames {
    const nicknames = Nicknames.#known.get(roster) ?? new Nicknames(roster);
    Nicknames.#known.set(roster, nicknames);
    return nicknames;
  }

  /** By a word of their name, in any case of Latvian. */
  called(word: string): Seat[] {
    const declined = (this.roster.formsByWord.get(word) ?? []).filter(({ form }) => form && /\D/.test(word));
    return this.#seats.get(word) ?? (isEveryday(word) ? [] : [...new Set(declined.map(({ seat }) => seat))]);
  }

  /** As in “Elbows”, which lacks its apostrophe. */
  owners(word: string): Seat[] {
    return (word.endsWith('s') && this.#seats.get(word.slice(0, -1))) || [];
  }

  /** Whether `guessed` has anything to compare it with. */
  areNear(word: string): boolean {
    return this.#spellings.near(word).length > 0;
  }

  /** By the start of a name, or a slip for one. */
  guessed(word: string): Seat[] {
    if (word.length < SHORTEST_NICKNAME || isEveryday(word)) return [];
    const stem = word.replace(ENDING, '');
    const meant = [
      ...unstretched(word),
      ...(stem.length >= SHORTEST_NICKNAME ? [stem] : []),
      ...this.#spellings.near(word).filter((name) => name.startsWith(word)),
      ...this.#spellings.misspeltAs(word),
    ];
    return [...new Set(meant.flatMap((name) => this.#seats.get(name) ?? []))];
  }
}
