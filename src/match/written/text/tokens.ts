import { at } from '../../../lib/lists.js';
import { visible } from '../../../lib/names.js';
import { fold } from '../../../lib/text.js';
import type { Phrase, Phrases } from './phrases.js';

/** Stands in the text where the bot was mentioned. */
export const ADDRESS = '\ufffc';

/** Discord's longest message. Both are counted after normalising, which can make 18 characters out of one. */
export const MOST_CHARACTERS = 4000;
export const MOST_WORDS = 1000;

/** These stand where a forum's quotation closed, and where any other tag did. They end a sentence, but not its line. */
export const QUOTE_END = '\v';
const TAG_END = '\f';

export const SENTENCE_END = /[.!?\n\v\f]/;
export const CLAUSE_END = /[.!?\n\v\f,;(—–]|\s[-/|&+]\s/;

/** Each of these folds to exactly one word. */
const WORD = /(<@!?\d+>|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)/u;
const LAST_CLAUSE_END = new RegExp(`^.*(?:${CLAUSE_END.source})`, 's');
/** Links, custom emoji and forum tags. */
const MARKUP = /https?:\/\/[^\s\ufffc]+|<a?:\w+:\d+>|\[\/\p{L}+\]|\[[biu]\]/giu;

/** What stands between two words. Its places count from its own start, and are -1 if it has no such thing. */
interface Gap {
  length: number;
  /** Where the clause before it ends. */
  closes: number;
  /** Where the next clause begins. */
  opens: number;
  /** Just past its last mention of the bot. */
  addressed: number;
  /** Where the line before it ends. */
  breaks: number;
  /** Where its last line begins, which is 0 if it has only one. */
  lastLine: number;
  endsSentence: boolean;
}

interface Word {
  start: number;
  end: number;
  before: Gap;
  /** The index of the first word of its clause, and of its sentence. */
  clause: number;
  sentence: number;
  /** The index of the first word of the next clause. */
  nextClause: number;
}

interface Source {
  typed: string;
  text: string;
  folded: string[];
  /** With an empty one at the end, for what follows the last. */
  words: Word[];
  /** The markup that was taken out, in lower case. */
  dropped: Set<string>;
  known: Map<object, unknown>;
}

/**
 * A message that has been normalised and cut into words, or a stretch of one. Readers ask it questions and never go
 * through the text again for each word or clause, which is what keeps their cost in proportion to its length.
 */
export class Tokens {
  constructor(
    private readonly source: Source,
    /** Its words, as indexes into the whole message's. */
    readonly from: number,
    readonly to: number,
    /** Its characters, likewise. */
    readonly start: number,
    readonly end: number,
  ) {}

  /** The whole message as it arrived, which is what to store or show. */
  get typed(): string {
    return this.source.typed;
  }

  /** Normalised, with its case and punctuation. */
  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  /** In words. */
  get length(): number {
    return this.to - this.from;
  }

  /** Folded, as are all of its words. */
  get words(): string[] {
    return this.source.folded.slice(this.from, this.to);
  }

  get folded(): string {
    return this.words.join(' ');
  }

  get lastWord(): string {
    return this.length > 0 ? at(this.source.folded, this.to - 1) : '';
  }

  /** What comes before its first word. */
  get leading(): string {
    return this.source.text.slice(this.start, this.length > 0 ? this.#word(this.from).start : this.end);
  }

  /** What comes after its last word. */
  get trailing(): string {
    return this.source.text.slice(this.length > 0 ? this.#word(this.to - 1).end : this.start, this.end);
  }

  /** The character just before this word, as the `!` of `!v`. */
  signAt(index: number): string {
    return this.source.text[this.#word(this.from + index).start - 1] ?? '';
  }

  /** Up to the end of its first so many words. */
  first(count: number): Tokens {
    if (count > this.length) return this;
    const to = this.from + count;
    return new Tokens(this.source, this.from, to, this.start, count > 0 ? this.#word(to - 1).end : this.start);
  }

  /** What follows its first so many words. */
  skip(count: number): Tokens {
    return this.past(this.first(count));
  }

  /** What follows a stretch of it. */
  past({ to, end }: Tokens): Tokens {
    return new Tokens(this.source, to, this.to, end, this.end);
  }

  /** What comes before a stretch of it. */
  until({ from, start }: Tokens): Tokens {
    return new Tokens(this.source, this.from, from, this.start, start);
  }

  /** With so many more characters of what follows, which must not reach into a word. */
  extended(characters: number): Tokens {
    return new Tokens(this.source, this.from, this.to, this.start, this.end + characters);
  }

  /** The phrases that it has at this word, within one clause, the longest first. */
  phrasesAt(phrases: Phrases, index: number): readonly Phrase[] {
    const from = this.from + index;
    return phrases.at(this.source.folded, from, Math.min(this.to, this.#word(from).nextClause));
  }

  beginsWith(phrases: Phrases): boolean {
    return this.phrasesAt(phrases, 0).length > 0;
  }

  /** What follows each of the phrases that it begins with, the longest phrase first. */
  after(phrases: Phrases): Tokens[] {
    return this.phrasesAt(phrases, 0).map(({ length }) => this.skip(length));
  }

  /** Punctuation counts for nothing here. One pass over the message answers for every stretch of it. */
  contains(phrases: Phrases): boolean {
    const soonestEnds = this.once(phrases, () => {
      const { folded } = this.source;
      const ends = new Array<number>(folded.length + 1).fill(folded.length + 1);
      for (let index = folded.length - 1; index >= 0; index--) {
        const shortest = phrases.at(folded, index, folded.length).at(-1);
        ends[index] = Math.min(at(ends, index + 1), index + (shortest?.length ?? ends.length));
      }
      return ends;
    });
    return at(soonestEnds, this.from) <= this.to;
  }

  /** Wherever it has one of the phrases, in order. */
  find(phrases: Phrases): { text: string; start: number; end: number }[] {
    const found = [];
    for (let index = this.from; index < this.to; index++) {
      for (const { text, length } of phrases.at(this.source.folded, index, this.to))
        found.push({ text, start: this.#word(index).start, end: this.#word(index + length - 1).end });
    }
    return found;
  }

  /** The first that has a word. */
  get firstClause(): Tokens {
    return this.length > 0 ? this.#clauseFrom(this.from) : this.first(0);
  }

  /** Those that have a word. */
  get clauses(): Tokens[] {
    const clauses: Tokens[] = [];
    for (let from = this.from; from < this.to; from = this.#word(from).nextClause) clauses.push(this.#clauseFrom(from));
    return clauses;
  }

  /** Those that have a word, each with all that stands around its words. */
  get lines(): Tokens[] {
    const lines: Tokens[] = [];
    for (let from = this.from, to = from + 1; to <= this.to; to++) {
      const next = this.#word(to);
      if (to < this.to && next.before.breaks < 0) continue;
      const first = this.#word(from);
      const start = first.start - first.before.length + first.before.lastLine;
      const end = next.before.breaks < 0 ? next.start : next.start - next.before.length + next.before.breaks;
      lines.push(new Tokens(this.source, from, to, Math.max(this.start, start), Math.min(this.end, end)));
      from = to;
    }
    return lines;
  }

  /** The words of the clause or sentence that it stops in the middle of, if it does. */
  unfinished(part: 'clause' | 'sentence'): Tokens {
    const ended = this.length === 0 || (part === 'clause' ? CLAUSE_END : SENTENCE_END).test(this.trailing);
    return this.skip(ended ? this.length : Math.max(0, this.#word(this.to - 1)[part] - this.from));
  }

  /** All that is left of it at its start, at each clause and after each mention of the bot. */
  get openings(): Tokens[] {
    const openings: Tokens[] = [];
    for (let from = this.from; from < this.to; from++) {
      const { start, before } = this.#word(from);
      const mark = Math.max(before.opens, before.addressed);
      if (mark < 0 && from > this.from) continue;
      openings.push(
        new Tokens(this.source, from, this.to, Math.max(this.start, start - before.length + mark), this.end),
      );
    }
    return openings;
  }

  /** The whole message, with any markup left in that `keeps` accepts. That is nearly always none, and costs nothing. */
  keeping(keeps: (markup: string) => boolean): Tokens {
    const { typed, text, folded, dropped } = this.source;
    const kept = new Set([...dropped].filter(keeps));
    return (kept.size > 0 && tokenise(typed, kept)) || new Tokens(this.source, 0, folded.length, 0, text.length);
  }

  /** Works something out once for the whole message, however many readers and games ask. A key has one kind of answer. */
  once<T>(key: object, work: () => T): T {
    const { known } = this.source;
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as T;
  }

  #word(index: number): Word {
    return at(this.source.words, index);
  }

  #clauseFrom(from: number): Tokens {
    const first = this.#word(from);
    const next = this.#word(first.nextClause);
    const start = first.start - first.before.length + Math.max(0, first.before.opens);
    const end = next.before.closes < 0 ? next.start : next.start - next.before.length + next.before.closes;
    const to = Math.min(this.to, first.nextClause);
    return new Tokens(this.source, from, to, Math.max(this.start, start), Math.min(this.end, end));
  }
}

function gapOf(text: string): Gap {
  const [closes, address] = [text.search(CLAUSE_END), text.lastIndexOf(ADDRESS)];
  return {
    length: text.length,
    closes,
    opens: closes < 0 ? -1 : (LAST_CLAUSE_END.exec(text)?.[0].length ?? -1),
    addressed: address < 0 ? -1 : address + 1,
    breaks: text.indexOf('\n'),
    lastLine: text.lastIndexOf('\n') + 1,
    endsSentence: closes >= 0 && SENTENCE_END.test(text),
  };
}

/** `parts` are gaps and words in turn, with a gap at each end. */
function wordsOf(parts: string[]): Word[] {
  const gaps = new Map<string, Gap>();
  const words: Word[] = [];
  let [end, clause, sentence] = [0, 0, 0];
  for (let index = 0; 2 * index < parts.length; index++) {
    const gap = at(parts, 2 * index);
    const before = gaps.get(gap) ?? gapOf(gap);
    gaps.set(gap, before);
    if (before.closes >= 0) clause = index;
    if (before.endsSentence) sentence = index;
    const start = end + gap.length;
    end = start + (parts[2 * index + 1]?.length ?? 0);
    words.push({ start, end, before, clause, sentence, nextClause: index });
  }
  for (let index = words.length - 2; index >= 0; index--) {
    const [word, next] = [at(words, index), at(words, index + 1)];
    word.nextClause = next.clause === word.clause ? next.nextClause : index + 1;
  }
  return words;
}

/** Call this once for a message, and hand the result around. Null if it is past either limit. */
export function tokenise(typed: string, keptMarkup?: ReadonlySet<string>): Tokens | null {
  const normal = visible(typed);
  if (normal.length > MOST_CHARACTERS) return null;
  const dropped = new Set<string>();
  const text = normal.replace(MARKUP, (found) => {
    const markup = found.toLowerCase();
    if (keptMarkup?.has(markup)) return found;
    dropped.add(markup);
    if (markup === '[/quote]') return QUOTE_END;
    return found.startsWith('[/') ? TAG_END : ' ';
  });
  const parts = text.split(WORD, 2 * MOST_WORDS + 2);
  if (parts.length > 2 * MOST_WORDS + 1) return null;
  const folded = parts.length > 1 ? fold(text).split(' ') : [];
  const source = { typed, text, folded, words: wordsOf(parts), dropped, known: new Map() };
  return new Tokens(source, 0, folded.length, 0, text.length);
}
