import anyAscii from 'any-ascii';
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';
import { COMPUTER_MARK, clip, fold, oneLine } from './text.js';

/** The empty Braille cell and the null notehead are ordinary symbols to Unicode, but draw nothing. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
/** Letters, and the squared and circled capitals that Unicode files under symbols. */
const LETTER = /[\p{L}\u{1f130}-\u{1f189}]/gu;
/** Normalising sorts a pile of accents in the square of its height. No language needs more than eight. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
const NAME_LENGTH = 32;
const NO_NAME = '?';

/** Every card asks about every name at the table. */
function remembered<T extends object>(work: (name: string) => T): (name: string) => T {
  const known = new LRUCache<string, T>({ max: 10_000, memoMethod: (name) => work(name) });
  return (name) => known.memo(name);
}

/** Only what is drawn, with one spelling for each character. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, '').replace(PILED_MARKS, '$1').normalize('NFKC');
}

/** A name that draws nothing gets a mark in its place. */
function shownName(name: string): string {
  return /[^\s\p{M}]/u.test(visible(name)) ? name : NO_NAME;
}

/** A person's name as the game keeps it. Only computer players carry the robot. */
export function cleanName(name: string): string {
  return shownName(clip(oneLine(name.replaceAll(COMPUTER_MARK, '')), NAME_LENGTH));
}

/** How people may type a name, folded: as it is, in plain Latin letters, and in those that it looks like. */
export function spelledOut(name: string): string[] {
  if (/^[a-z\d]+$/.test(name)) return [name];
  const drawn = visible(name);
  const plain = drawn.replace(LETTER, (letter) => anyAscii(letter).replace(/\W/g, ''));
  const alike = drawn.replace(/[^\p{ASCII}\P{L}]/gu, (letter) => unhomoglyph(letter));
  return [...new Set([drawn, plain, alike].map(fold))].filter((spelling) => spelling !== '');
}

/** The same, for a player's name. The words of a message are not worth remembering, and are private. */
export const spellingsOf = remembered(spelledOut);

/** Two names that share one of these could be mistaken for each other. */
const looksOf = remembered((name): string[] => {
  const drawn = visible(name).replace(/\s+/g, ' ').trim();
  const lower = drawn.toLowerCase();
  return [`case ${lower}`, `shape ${unhomoglyph(drawn)}`, `shape ${unhomoglyph(lower)}`];
});

function clashes(names: string[], taken: string[]): boolean[] {
  const owners = new Map<string, number>();
  for (const [index, name] of [...names, ...taken].entries()) {
    for (const look of looksOf(name)) owners.set(look, (owners.get(look) ?? index) === index ? index : -1);
  }
  return names.map((name) => looksOf(name).some((look) => owners.get(look) === -1));
}

function toldApart(names: string[], reserved: string[]): string[] {
  const numbered = (name: string, seat: number): string => `${name} #${seat + 1}`;
  const shown = names.map(shownName);
  const clashing = clashes(shown, [NO_NAME, ...reserved]);
  if (!clashing.includes(true)) return shown;
  const told = shown.map((name, seat) => (clashing[seat] ? numbered(name, seat) : name));
  return clashes(told, []).includes(true) ? shown.map(numbered) : told;
}

/** By their names, and sized in characters of those. One input asks about the same table many times. */
const tables = new LRUCache<string, string[]>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length });

/** Names that are blank, or could be mistaken for each other or for one of `reserved`, get their seat number. */
export function distinctNames(names: string[], reserved: string[] = []): string[] {
  const key = JSON.stringify([names, reserved]);
  const told = tables.get(key) ?? toldApart(names, reserved);
  tables.set(key, told);
  return [...told];
}
