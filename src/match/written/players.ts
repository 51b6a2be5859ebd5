import { distance } from 'fastest-levenshtein';
import type { Seat } from '../../games/contract.js';
import { spellingsOf, visible } from '../../lib/names.js';
import { fold } from '../../lib/text.js';
import { type Case, declined } from './declension.js';
import { ADDRESS, contains, wordsIn } from './phrases.js';
import { isEveryday, NEGATIONS, PRONOUNS } from './vocabulary.js';

export interface Listed {
  seat: Seat;
  label: string;
  userId: string | null;
}

/** `sure` only when the text can mean nobody and nothing else. */
export interface Found {
  seats: Seat[];
  sure: boolean;
}

const MOST_WORDS_COMPARED = 30;
const SEAT_NUMBER = / #\d+$/;
const WRAPPING = new RegExp(`^[\\s*_|"“”'\\]:,${ADDRESS}]+|[\\s*_|"“”',.!${ADDRESS}]+$`, 'g');

/** One text is tried against every player many times over. */
const spelled = new WeakMap<Listed, string[]>();

function spellings(player: Listed): string[] {
  const found = spelled.get(player) ?? spellingsOf(player.label.replace(SEAT_NUMBER, ''));
  spelled.set(player, found);
  return found;
}

function seatsWhere(players: Listed[], test: (player: Listed) => boolean): Seat[] {
  return players.filter(test).map(({ seat }) => seat);
}

/** A name with no letters in it can only be found as it is drawn. */
function symbolsOf(player: Listed): string | null {
  return spellings(player).length > 0 ? null : visible(player.label.replace(SEAT_NUMBER, ''));
}

/** Whether folded text is somebody's whole name. */
export function isName(text: string, players: Listed[]): boolean {
  return players.some((player) => spellings(player).includes(text));
}

/** Those whose mention or whole name is somewhere in the text, in the order that it names them. */
function namedWhole(text: string, players: Listed[]): Seat[] {
  const padded = ` ${fold(text)} `;
  const places = players.flatMap((player) => {
    const symbols = symbolsOf(player) ?? '';
    const found = [...spellings(player), player.userId ?? []].flat().map((name) => padded.indexOf(` ${name} `));
    if (/\P{ASCII}/u.test(symbols)) found.push(text.indexOf(symbols));
    return found.filter((at) => at >= 0).map((at) => ({ seat: player.seat, at }));
  });
  return [...new Set(places.sort((a, b) => a.at - b.at).map(({ seat }) => seat))];
}

/**
 * Whom the text names, taken as a whole: by mention, seat number, name or words of a name. Part of a name is sure only
 * if it is how exactly one name begins, in whole words, and could mean nothing else.
 */
export function findPlayers(typed: string, players: Listed[], form?: Case): Found {
  const raw = visible(typed).trim();
  const bare = raw.replace(WRAPPING, '');
  const text = fold(raw);
  const mentioned = /^<@!?(\d+)>$/.exec(bare)?.[1];
  if (mentioned) {
    const seats = seatsWhere(players, ({ userId }) => userId === mentioned);
    return { seats, sure: seats.length === 1 };
  }
  if (text === '') {
    const seats = seatsWhere(players, (player) => [raw, bare].some((each) => each === symbolsOf(player)));
    return { seats, sure: seats.length === 1 };
  }

  const number = /^[+-]\d/.test(bare) ? undefined : /^(?:seat )?(\d+)$/.exec(text)?.[1];
  const forms = (player: Listed): string[] =>
    spellings(player).flatMap((name) => (form ? [name, declined(name, form)] : [name]));
  const having = (test: (name: string) => boolean): Seat[] => seatsWhere(players, (player) => forms(player).some(test));
  const exact = seatsWhere(
    players,
    (player) =>
      String(player.seat + 1) === number ||
      spellings(player).includes(text) ||
      (spellings(player).length > 0 && spellingsOf(player.label).includes(text)),
  );
  const leading = having((name) => `${name} `.startsWith(`${text} `));
  // “Not Gus” may be somebody's name, and “🎩 Gus” two people's.
  const rivals = namedWhole(raw, players).filter(
    (seat) =>
      (text.includes(' ') && contains(text, NEGATIONS)) ||
      players.some((player) => player.seat === seat && symbolsOf(player) !== null && !SEAT_NUMBER.test(raw)),
  );
  if (exact.length > 0) {
    const others = number ? leading : having((name) => name === text);
    const seats = [...new Set([...exact, ...others, ...rivals])];
    return { seats, sure: seats.length === 1 && !PRONOUNS.has(text) };
  }
  const inner = having((name) => ` ${name} `.includes(` ${text} `));
  if (inner.length === 0) return { seats: [], sure: false };
  const seats = [...new Set([...leading, ...inner, ...rivals, ...having((name) => name.startsWith(text))])];
  return { seats, sure: seats.length === 1 && leading.length === 1 && !text.split(' ').every(isEveryday) };
}

/** Those of whom the text has a mention, a name or a telling word of a name, the fullest matches first. */
export function namedIn(text: string, players: Listed[]): Seat[] {
  const words = new Set(wordsIn(text).filter((word) => !isEveryday(word)));
  const partly = seatsWhere(players, (player) =>
    spellings(player).some((name) => name.split(' ').some((word) => words.has(word) && !/^\d+$/.test(word))),
  );
  return [...new Set([...namedWhole(text, players), ...partly])];
}

/** Whether one word could be a slip of the finger for the other. */
export function isSlip(typed: string, meant: string): boolean {
  if (typed.length < 3) return false;
  const letters = (word: string): string => [...word].sort().join('');
  const apart = distance(typed, meant);
  return apart <= (typed.length < 5 ? 1 : 2) || (apart === 2 && letters(typed) === letters(meant));
}

/** Those whose name a word of the text begins, hides in or misspells. None of this is ever sure. */
export function resembling(text: string, players: Listed[]): Seat[] {
  const words = [...new Set(wordsIn(text))].filter((word, _, all) => all.length === 1 || !isEveryday(word));
  const plain = words.slice(0, MOST_WORDS_COMPARED).flatMap(spellingsOf);
  const like = (test: (word: string, part: string) => boolean): Seat[] =>
    seatsWhere(players, (player) =>
      spellings(player)
        .flatMap((name) => [...name.split(' '), name.replaceAll(' ', '')])
        .some((part) => plain.some((word) => test(word, part))),
    );
  return [
    ...new Set([
      ...seatsWhere(players, ({ seat }) => words.includes(String(seat + 1))),
      ...like((word, part) => part.startsWith(word)),
      ...like((word, part) => isSlip(word, part) || (word.length > 2 && part.includes(word))),
      ...like((word, part) => part.length > 1 && word.startsWith(part) && word.length <= part.length + 3),
    ]),
  ];
}
