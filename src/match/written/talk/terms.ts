import type { Seat } from '../../../games/contract.js';
import type { RoleName } from '../../../games/game.js';
import type { Catalogues } from '../../../lib/language.js';
import type { Roster } from '../roster.js';
import { Phrases, phrases } from '../text/phrases.js';
import { MOST_WORDS_COMPARED } from '../text/slips.js';
import type { Tokens } from '../text/tokens.js';
import { isEveryday, PRONOUNS } from '../text/vocabulary.js';
import { LEXICON, TIMES } from './lexicon.js';
import { Nicknames } from './nicknames.js';
import { Spellings, unstretched } from './spelling.js';

/** A word or phrase, as the grammar sees it. Its `kind` is from the lexicon, or is `name`, `role`, `time` or `other`. */
export interface Term {
  kind: string;
  seat?: Seat;
  role?: RoleName;
  time?: (typeof TIMES)[number];
}

const OTHER: Term[] = [{ kind: 'other' }];
const LAUGHTER = /^(?:a?(?:ha+|he+){2,}h?|l(?:o+l)+|lmf?ao+)$/;
/** Only these are worth guessing at, and only they are long enough to be guessed safely. */
const SPELT_BADLY = ['cartel', 'clean', 'shady', 'role'];
const SHORTEST_GUESSED = 7;
/** After one of these, a word that is also somebody's name is taken as the word: “I will”, “Gus is town”. */
const BEFORE_A_WORD = ['i', 'you', 'him', 'we', 'name', 'is', 'not'];

/** The lexicon with one game's roles in it. */
class Dictionary {
  readonly meanings = new Map<string, Term[]>();
  readonly phrases: Phrases;
  readonly spellings: Spellings;

  constructor(roles: readonly RoleName[]) {
    const add = (words: Catalogues<string>, terms: Term[]): void => {
      for (const text of phrases(words).all) if (text !== '') this.meanings.set(text, terms);
    };
    for (const [kinds, words] of Object.entries(LEXICON))
      add(
        words,
        kinds.split(' ').map((kind) => ({ kind })),
      );
    for (const time of TIMES) add(time.words, [{ kind: 'time', time }]);
    for (const role of roles) add(role.names, [role.cartel ? { kind: 'cartel' } : { kind: 'role', role }]);
    this.phrases = new Phrases(this.meanings.keys());
    const guessable = [...this.meanings].filter(
      ([text, [term]]) =>
        text.length >= SHORTEST_GUESSED && !text.includes(' ') && SPELT_BADLY.includes(term?.kind ?? ''),
    );
    this.spellings = new Spellings(guessable.map(([text]) => text));
  }
}

const dictionaries = new WeakMap<readonly RoleName[], Dictionary>();

/** A word that could be either of two players is neither. */
function naming(seats: Seat[]): Term[] | undefined {
  if (seats.length === 0) return undefined;
  return seats.length === 1 ? [{ kind: 'name', seat: seats[0] }] : OTHER;
}

/** Turns the clauses of one message into terms. */
export class Lexer {
  readonly #dictionary: Dictionary;
  readonly #nicknames: Nicknames;
  readonly #unlisted = new Map<string, Term[]>();
  #comparisonsLeft = MOST_WORDS_COMPARED;

  constructor(
    private readonly roster: Roster,
    roles: readonly RoleName[],
  ) {
    this.#dictionary = dictionaries.get(roles) ?? new Dictionary(roles);
    dictionaries.set(roles, this.#dictionary);
    this.#nicknames = Nicknames.of(roster);
  }

  terms(clause: Tokens): Term[] {
    const { words } = clause;
    const terms: Term[] = [];
    for (let index = 0; index < words.length; ) {
      const [phrase] = clause.phrasesAt(this.#dictionary.phrases, index);
      const [name] = clause.phrasesAt(this.roster.wholes, index);
      const named = name && this.#named(name.text, clause, index);
      const isWord = (): boolean =>
        BEFORE_A_WORD.includes(terms.at(-1)?.kind ?? '') || /^(?:i|you|u|we)$/.test(words[index + 1] ?? '');
      if (named && (!phrase || name.length > phrase.length || (name.length === phrase.length && !isWord()))) {
        terms.push(...named);
        index += name.length;
      } else {
        terms.push(...((phrase && this.#dictionary.meanings.get(phrase.text)) ?? this.#word(words[index] ?? '')));
        index += phrase?.length ?? 1;
      }
    }
    return terms;
  }

  #named(text: string, clause: Tokens, index: number): Term[] | undefined {
    const mentioned = this.roster.userIds.get(text);
    if (mentioned && clause.skip(index).first(1).text.endsWith('>')) return naming(mentioned);
    return PRONOUNS.has(text) ? undefined : naming(this.roster.spellings.get(text) ?? []);
  }

  /** One that is in no phrase, and is nobody's whole name. */
  #word(word: string): Term[] {
    const terms = this.#unlisted.get(word) ?? naming(this.#nicknames.called(word)) ?? this.#guess(word) ?? OTHER;
    this.#unlisted.set(word, terms);
    return terms;
  }

  #guess(word: string): Term[] | undefined {
    const [{ meanings, spellings }, nicknames] = [this.#dictionary, this.#nicknames];
    if (LAUGHTER.test(word)) return [{ kind: 'laugh' }];
    const owner = naming(nicknames.owners(word));
    if (owner) return [...owner, { kind: 'is' }];
    const listed = (words: string[]): Term[] | undefined =>
      meanings.get(words.find((each) => meanings.has(each)) ?? '');
    const stretched = listed(unstretched(word));
    if (stretched || isEveryday(word)) return stretched;
    const isLong = word.length >= SHORTEST_GUESSED && spellings.near(word).length > 0;
    if (!(isLong || nicknames.areNear(word)) || this.#comparisonsLeft-- <= 0) return undefined;
    return naming(nicknames.guessed(word)) ?? (isLong ? listed(spellings.misspeltAs(word)) : undefined);
  }
}
