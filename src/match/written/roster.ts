import { LRUCache } from 'lru-cache';
import type { Seat } from '../../games/contract.js';
import { spellingsOf, visible } from '../../lib/names.js';
import { type Case, declined } from './text/declension.js';
import { Phrases } from './text/phrases.js';
import { lettersOf, type Part } from './text/slips.js';
import { isEveryday } from './text/vocabulary.js';

export interface Listed {
  seat: Seat;
  label: string;
  userId: string | null;
}

/** Who has each key, in the order of their seats. */
type Index = Map<string, Seat[]>;

/** One way to write somebody's name, with a space at each end. */
export interface Form {
  seat: Seat;
  padded: string;
  /** Left out for the name as it stands. */
  form?: Case;
}

/** A table's names, indexed so that a word of a message is looked up and never tried against every player. */
export interface Roster {
  size: number;
  userIds: Index;
  spellings: Index;
  /** The same, and also with the seat number that a label may carry. */
  labels: Index;
  /** A name with no letters in it can only be found as it is drawn. */
  symbols: Index;
  /** Whole names and ids. */
  wholes: Phrases;
  /** The words of names that have no meaning of their own. */
  telling: Index;
  tellingWords: Phrases;
  parts: Part[];
  forms: Form[];
  formsByWord: Map<string, Form[]>;
  /** Labels that may hold a link or a tag, in lower case. */
  markup: string[];
}

export const SEAT_NUMBER = / #\d+$/;

const CASES: Case[] = ['accusative', 'genitive', 'dative'];

function indexed<T, V>(items: T[], keysOf: (item: T) => string[], valueFor: (item: T) => V): Map<string, V[]> {
  const index = new Map<string, V[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const values = index.get(key) ?? [];
      values.push(valueFor(item));
      index.set(key, values);
    }
  }
  return index;
}

function build(listed: Listed[]): Roster {
  const players = listed.map((player) => {
    const name = player.label.replace(SEAT_NUMBER, '');
    const spelled = spellingsOf(name);
    return { ...player, name, spelled, words: spelled.flatMap((spelling) => spelling.split(' ')) };
  });
  const seatsBy = (keysOf: (player: (typeof players)[number]) => string[]): Index =>
    indexed(players, keysOf, ({ seat }) => seat);
  const userIds = seatsBy(({ userId }) => (userId ? [userId] : []));
  const spellings = seatsBy(({ spelled }) => spelled);
  const telling = seatsBy(({ words }) => words.filter((word) => !isEveryday(word) && !/^\d+$/.test(word)));
  const parts = seatsBy(({ words, spelled }) => [...words, ...spelled.map((name) => name.replaceAll(' ', ''))]);
  const forms = players.flatMap(({ seat, spelled }) =>
    spelled.flatMap((name): Form[] => [
      { seat, padded: ` ${name} ` },
      ...CASES.map((form) => ({ seat, form, padded: ` ${declined(name, form)} ` })).filter(
        ({ padded }) => padded !== ` ${name} `,
      ),
    ]),
  );
  return {
    size: players.length,
    userIds,
    spellings,
    labels: seatsBy(({ label, spelled }) => (spelled.length > 0 ? [...spelled, ...spellingsOf(label)] : [])),
    symbols: seatsBy(({ name, spelled }) => (spelled.length > 0 ? [] : [visible(name)])),
    wholes: new Phrases([...spellings.keys(), ...userIds.keys()]),
    telling,
    tellingWords: new Phrases(telling.keys()),
    parts: [...parts].map(([text, seats]) => ({ text, seats, letters: lettersOf(text) })),
    forms,
    formsByWord: indexed(
      forms,
      ({ padded }) => padded.trim().split(' '),
      (form) => form,
    ),
    markup: players.flatMap(({ label }) => (/[:[]/.test(label) ? label.toLowerCase() : [])),
  };
}

/** Sized in seats, of which each takes about 2 KB. */
const rosters = new LRUCache<string, Roster>({ maxSize: 2000, sizeCalculation: ({ size }) => size + 1 });

/** `players` are all of a table's, in the order of their seats. */
export function rosterOf(players: Listed[]): Roster {
  const key = players.map(({ label, userId }) => `${userId} ${label}`).join('\n');
  const roster = rosters.get(key) ?? build(players);
  rosters.set(key, roster);
  return roster;
}
