import { tagged } from './tags.js';

const ZERO_WIDTH_SPACE = '\u200b';
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
export const COMPUTER_MARK = '🤖';

/** Cuts to a number of UTF-16 units, which is how Discord's limits are counted, without halving a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One line, without the invisible characters that reorder or hide the text around them. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufdd0-\ufdef\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Each as `oneLine` leaves it, with at most one blank line between two. Any past the `most` run on in the last. */
export function linesOf(text: string, most: number): string[] {
  const clean = text.split(/\r\n|[\n\r\u2028\u2029]/).map(oneLine);
  const lines = clean
    .join('\n')
    .trim()
    .replace(/\n{3,}/g, '\n\n')
    .split('\n');
  return lines.length <= most ? lines : [...lines.slice(0, most - 1), oneLine(lines.slice(most - 1).join(' '))];
}

/** Keeps right-to-left text from drawing the figures and names beside it into its own order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Makes somebody's text show as typed: no Markdown, mention, emoji code or link, and nothing around it reordered. */
export function literal(text: string): string {
  const escaped = text
    .replace(/[\\*_~|`<>#[\]]/g, '\\$&')
    .replace(/:(?=\S)/g, '\\:')
    .replace(/^(\s*\d*)([-+.)])(?=\s|$)/gm, '$1\\$2')
    .replaceAll('@', `@${ZERO_WIDTH_SPACE}`)
    .replaceAll('/', `${ZERO_WIDTH_SPACE}/`);
  return isolated(escaped);
}

/** A person's name, safe inside Markdown. */
export function nameOf(person: { id: string | null; name: string } | null | undefined): string {
  return tagged(person?.id, literal(person?.name ?? ''));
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
