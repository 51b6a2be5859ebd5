const NAME_LENGTH = 32;
const ZERO_WIDTH_SPACE = '\u200b';
export const COMPUTER_MARK = '🤖';

/** Cuts to a number of UTF-16 units, which is how Discord's limits are counted, without halving a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One line, without the invisible characters that reorder or hide the text around them. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A person's name as the game keeps it. Only computer players carry the robot. */
export function cleanName(name: string): string {
  return clip(oneLine(name.replaceAll(COMPUTER_MARK, '')), NAME_LENGTH) || '?';
}

/** Makes somebody's text show as typed: no Markdown, mention, emoji code or link. */
export function literal(text: string): string {
  return text
    .replace(/[\\*_~|`<>#[\]]/g, '\\$&')
    .replace(/:(?=\S)/g, '\\:')
    .replace(/^(\s*\d*)([-+.)])(?=\s|$)/gm, '$1\\$2')
    .replaceAll('@', `@${ZERO_WIDTH_SPACE}`)
    .replaceAll('/', `${ZERO_WIDTH_SPACE}/`);
}

/** For comparing what people type: no case, accents or punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Names that could be mistaken for each other are told apart by seat number. */
export function distinctNames(names: string[]): string[] {
  const clashes = (all: string[]): boolean[] => {
    const keys = all.map((name) => name.normalize('NFKC').toLowerCase());
    const counts = new Map<string, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return keys.map((key) => counts.get(key) !== 1);
  };
  const numbered = (name: string, seat: number): string => `${name} #${seat + 1}`;
  const clashing = clashes(names);
  if (!clashing.includes(true)) return names;
  const told = names.map((name, seat) => (clashing[seat] ? numbered(name, seat) : name));
  return clashes(told).includes(true) ? names.map(numbered) : told;
}
