import type { Seat } from '../../games/contract.js';
import { ascending, at } from '../../lib/lists.js';
import { type Form, type Listed, type Roster, rosterOf, SEAT_NUMBER } from './roster.js';
import type { Case } from './text/declension.js';
import { Lookalikes } from './text/slips.js';
import { ADDRESS, type Tokens, tokenise } from './text/tokens.js';
import { isEveryday, NEGATIONS, PRONOUNS } from './text/vocabulary.js';

/** `sure` only when the text can mean nobody and nothing else. */
export interface Found {
  seats: Seat[];
  sure: boolean;
}

/** A place in the message that names somebody. */
interface Naming {
  start: number;
  end: number;
  seats: Seat[];
  by: 'name' | 'symbols' | 'word';
  /** Where the message last had the same, or -1. */
  previous: number;
}

const NOBODY: Found = { seats: [], sure: false };
const OPENING = new RegExp(`^[\\s*_|"“”'\\]:,${ADDRESS}]+`);
/** Matched backwards from the end, since trying it at every place would cost the square of a long run's length. */
const CLOSING = new RegExp(`(?<=([\\s*_|"“”',.!${ADDRESS}]*))`, 'y');

function unwrapped(raw: string): string {
  const text = raw.replace(OPENING, '');
  CLOSING.lastIndex = text.length;
  return text.slice(0, text.length - (CLOSING.exec(text)?.[1]?.length ?? 0));
}

function namingsIn(message: Tokens, roster: Roster): Naming[] {
  const { wholes, spellings, userIds, symbols, telling, tellingWords } = roster;
  const namings: Naming[] = [];
  const latest = new Map<Seat[], number>();
  const note = (by: Naming['by'], seats: Seat[] | undefined, start: number, end: number): void => {
    if (!seats) return;
    namings.push({ by, seats, start, end, previous: latest.get(seats) ?? -1 });
    latest.set(seats, start);
  };
  for (const { text, start, end } of message.find(wholes))
    note('name', spellings.get(text) ?? userIds.get(text), start, end);
  for (const { text, start, end } of message.find(tellingWords)) note('word', telling.get(text), start, end);
  const { text } = message;
  for (const [drawn, seats] of symbols) {
    if (!/\P{ASCII}/u.test(drawn)) continue;
    for (let start = text.indexOf(drawn); start >= 0; start = text.indexOf(drawn, start + drawn.length))
      note('symbols', seats, start, start + drawn.length);
  }
  return namings.sort((a, b) => a.start - b.start);
}

/** One table's players, as one message names them. Every text that it is asked about is a stretch of `message`. */
export class Names {
  readonly #namings: Naming[];
  readonly #lookalikes: Lookalikes;
  readonly #spelled = new Map<string, Found>();

  private constructor(
    readonly message: Tokens,
    private readonly roster: Roster,
  ) {
    this.#namings = namingsIn(message, roster);
    this.#lookalikes = new Lookalikes(roster);
  }

  /** Markup that is part of somebody's name is put back into `message`. */
  static in(message: Tokens, players: Listed[]): Names {
    const roster = rosterOf(players);
    const isInName = (markup: string): boolean => roster.markup.some((label) => label.includes(markup));
    return message.once(roster, () => new Names(message.keeping(isInName), roster));
  }

  /** Whether folded text is somebody's whole name. */
  has(folded: string): boolean {
    return this.roster.spellings.has(folded);
  }

  /** Those of whom the text has a mention, a name or a telling word of a name, the fullest matches first. */
  within(text: Tokens): Seat[] {
    const [whole, partly] = [new Set<Seat>(), new Set<Seat>()];
    for (const { by, seats } of this.#namingsWithin(text))
      for (const seat of seats) (by === 'word' ? partly : whole).add(seat);
    return [...whole, ...ascending([...partly].filter((seat) => !whole.has(seat)))];
  }

  anyWithin(text: Tokens): boolean {
    return this.#namingsWithin(text).length > 0;
  }

  /** As `within`, for a short text, and with the words of declined names too. */
  declinedWithin(text: Tokens): Seat[] {
    const forms = text.words.flatMap((word) => (isEveryday(word) ? [] : (this.roster.formsByWord.get(word) ?? [])));
    return [...new Set([...this.within(text), ...forms.map(({ seat }) => seat)])];
  }

  /** Whether its first word has no meaning of its own, and is like somebody's name. */
  beginsLikeName(text: Tokens): boolean {
    const word = text.first(1);
    return !isEveryday(word.folded) && this.resembling(word).length > 0;
  }

  resembling(text: Tokens): Seat[] {
    return this.#lookalikes.in(text);
  }

  /** Whether more words could make a name of it. */
  mayGoOn(text: Tokens, form?: Case): boolean {
    const { folded } = text;
    return folded === 'seat' || this.#bySpelling(folded, form).seats.length > 0;
  }

  /**
   * Whom the text names, taken as a whole: by mention, seat number, name or words of a name. Part of a name is sure only
   * if it is how exactly one name begins, in whole words, and could mean nothing else.
   */
  find(text: Tokens, form?: Case): Found {
    const { userIds, symbols } = this.roster;
    const [raw, { folded }] = [text.text.trim(), text];
    const bare = unwrapped(raw);
    const mentioned = /^<@!?(\d+)>$/.exec(bare)?.[1];
    if (mentioned || folded === '') {
      const seats = (mentioned ? userIds.get(mentioned) : (symbols.get(raw) ?? symbols.get(bare))) ?? [];
      return { seats, sure: seats.length === 1 };
    }
    const number = /^[+-]\d/.test(bare) ? undefined : /^(?:seat )?(0|[1-9]\d*)$/.exec(folded)?.[1];
    const found = this.#bySpelling(folded, form, number === undefined ? undefined : Number(number));
    if (found.seats.length === 0) return NOBODY;
    // “Not Gus” may be somebody's name, and “🎩 Gus” two people's.
    const denied = text.length > 1 && text.contains(NEGATIONS);
    const rivals = this.#namingsWithin(text)
      .filter(({ by }) => (denied && by !== 'word') || (by === 'symbols' && !SEAT_NUMBER.test(raw)))
      .flatMap(({ seats }) => seats);
    if (rivals.length === 0) return found;
    const seats = [...new Set([...found.seats, ...rivals])];
    return { seats, sure: found.sure && seats.length === 1 };
  }

  #bySpelling(folded: string, form?: Case, number?: number): Found {
    const key = `${form} ${number} ${folded}`;
    const found = this.#spelled.get(key) ?? bySpelling(this.roster, folded, form, number);
    this.#spelled.set(key, found);
    return found;
  }

  /** The first of each kind that lies wholly in the text. */
  #namingsWithin({ start, end }: Tokens): Naming[] {
    const all = this.#namings;
    let [low, high] = [0, all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(all, middle).start < start) low = middle + 1;
      else high = middle;
    }
    const found: Naming[] = [];
    for (let naming = all[low]; naming && naming.start < end; naming = all[++low])
      if (naming.previous < start && naming.end <= end) found.push(naming);
    return found;
  }
}

/** `number` is the text as a seat's number, if it could be one. */
function bySpelling({ labels, forms, formsByWord, size }: Roster, text: string, form?: Case, number?: number): Found {
  const [words, padded] = [text.split(' '), ` ${text} `];
  const having = (among: Form[], test: (name: string) => boolean): Seat[] => [
    ...new Set(among.filter((each) => (each.form ?? form) === form && test(each.padded)).map(({ seat }) => seat)),
  ];
  const holding = (formsByWord.get(at(words, 0)) ?? []).filter((each) => each.padded.includes(padded));
  const leading = having(holding, (name) => name.startsWith(padded));
  const exact = ascending([...(labels.get(text) ?? []), ...(number && number <= size ? [number - 1] : [])]);
  if (exact.length > 0) {
    const others = number === undefined ? having(holding, (name) => name === padded) : leading;
    const seats = [...new Set([...exact, ...others])];
    return { seats, sure: seats.length === 1 && !PRONOUNS.has(text) };
  }
  const inner = having(holding, () => true);
  if (inner.length === 0) return NOBODY;
  const seats = [...new Set([...leading, ...inner, ...having(forms, (name) => name.startsWith(text, 1))])];
  return { seats, sure: seats.length === 1 && leading.length === 1 && !words.every(isEveryday) };
}

/** Whom an option of a command names. */
export function findPlayers(typed: string, players: Listed[]): Found {
  const message = tokenise(typed);
  if (!message) return NOBODY;
  const names = Names.in(message, players);
  return names.find(names.message);
}
