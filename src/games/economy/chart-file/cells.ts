import { spellings } from './words.js';

export type NumberFault = 'negative' | 'fraction' | 'ambiguous' | 'notNumber';

/** `to` is Infinity for a band with no top, and null where the cell is a lone number. */
export interface Span {
  from: number;
  to: number | null;
}

/** Excel's own numbers for the days of 2000 to 2099, which show when a date loses its format. */
const DATE_SERIALS = { first: 36_526, last: 73_050 };

const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;

/** Between two numbers it was a dash, unless the second can only be the rest of a thousand. */
const UNREADABLE_DASH = /(?<=\d ?)\ufffd+(?= ?(?!0\d\d)\d)/g;

/** An unreadable character was a no-break space, but one that leads a number may have been a minus. */
function plain(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?!^\ufffd\d)\ufffd+/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

export function wholeNumber(cell: string): number | NumberFault {
  const text = plain(cell).replace(/^\+\s?/, '');
  if (/^-\s?[\d.,]+$|^\([\d.,]+\)$|^[\d.,]+-$/.test(text)) return 'negative';
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return 'ambiguous';
  const grouped = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/.exec(text);
  const digits = grouped ? `${grouped[1]?.replace(/\D/g, '')}${grouped[3] ?? ''}` : text;
  if (!/^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/.test(digits)) return 'notNumber';
  const value = Number(digits.replace(',', '.'));
  return Number.isInteger(value) ? value : 'fraction';
}

/** 12-Aug, Aug-12, 12.aug., 08/12/2026, 2026-08-12, 8/12 or 8月12日, with or without a time. */
export function isDate(cell: string): boolean {
  const text = plain(cell).replace(/[ t]\d\d?:\d\d.*$/, '');
  const numeric = /^\d{1,4}([-/.]) ?\d\d?\1 ?\d{1,4}\.?$|^\d\d?\/\d{1,4}$|^\d\d?\.\d\d?\.$|\d[月월]/;
  const named = /^(\d\d?[-/. ]+\p{L}{3,}\.?|\p{L}{3,}[-/. ]+\d{1,4})([-/., ]+\d{2,4})?$/u;
  // A word and a number with only a space between may be anything, such as "about 5".
  return numeric.test(text) || (named.test(text) && (/[-/.]/.test(text) || MONTH.test(text)));
}

export function isDateSerial({ from, to }: Span): boolean {
  return to === null && from >= DATE_SERIALS.first && from <= DATE_SERIALS.last;
}

function anyOf(key: Parameters<typeof spellings>[0]): string {
  return spellings(key).join('|');
}

const NO_TOP = new RegExp(`^(?:|\\+|-|∞|\\.{2,3}|${anyOf('upwards')})$`);
const UNIT = new RegExp(` ?(?:${anyOf('band')})`);
const N = '(\\d[\\d., ]*?(?:e\\+?\\d+)?)';

const forms: [pattern: string, span: (first: number, second: number) => Span][] = [
  [N, (from) => ({ from, to: null })],
  [`${N} ?(?:-+|\\.{2,3}|${anyOf('through')}) ?${N}`, (from, to) => ({ from, to })],
  [`${N} ?(?:\\+|- ?∞?|${anyOf('upwards')})`, (from) => ({ from, to: Infinity })],
  [`(?:>=|≥) ?${N}`, (from) => ({ from, to: Infinity })],
  [`> ?${N}`, (below) => ({ from: below + 1, to: Infinity })],
  [`(?:<=|≤|${anyOf('to')}) ?${N}`, (to) => ({ from: 0, to })],
  [`${N} ?(?:${anyOf('downwards')})`, (to) => ({ from: 0, to })],
  [`< ?${N}`, (above) => ({ from: 0, to: above - 1 })],
];

export function meansNoTop(cell: string): boolean {
  return NO_TOP.test(plain(cell));
}

/** Longer than any band, and short enough that no pattern can be slow on it. */
const LONGEST_BAND = 60;

export function spanOf(cell: string): Span | null {
  if (cell.length > LONGEST_BAND) return null;
  const text = plain(cell.replace(UNREADABLE_DASH, '-')).replace(UNIT, '');
  for (const [pattern, span] of forms) {
    const ends = new RegExp(`^${pattern}$`).exec(text)?.slice(1).map(wholeNumber);
    if (ends?.every((end): end is number => Number.isSafeInteger(end))) return span(ends[0] ?? 0, ends[1] ?? 0);
  }
  return null;
}
