import type { Language } from '../../games/language.js';
import { sum } from '../../games/lists.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../games/settings.js';

const units = [
  { unit: 'week', size: 7 * DAY, words: /^(w|wks?|weeks?)$/ },
  { unit: 'day', size: DAY, words: /^(d|days?)$/ },
  { unit: 'hour', size: HOUR, words: /^(h|hrs?|hours?)$/ },
  { unit: 'minute', size: MINUTE, words: /^(m|mins?|minutes?)$/ },
  { unit: 'second', size: SECOND, words: /^(s|secs?|seconds?)$/ },
];

/** A comma may be a decimal point, but not before three digits, where it could as well mark thousands. */
const PART = /(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s*([a-z]+)\.?(?:\s*(?:,|and)\s+|\s*)/gy;

/** Reads `90s`, `1h 30m`, `1.5 hours` or `2 Days`. A number with no unit is not guessed at. */
export function parseLength(typed: string): number | null {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^(\d+)h(\d\d)$/, '$1h $2m');
  const parts = [...text.matchAll(PART)];
  if (parts.length === 0 || sum(parts.map(([whole]) => whole.length)) !== text.length) return null;
  const total = sum(
    parts.map(([, count = '', word = '']) => {
      const size = units.find(({ words }) => words.test(word))?.size ?? Number.NaN;
      return Number(count.replace(',', '.')) * size;
    }),
  );
  return Number.isNaN(total) ? null : Math.round(total);
}

/** The two largest units, as in "1 hour 30 minutes". */
export function formatLength(length: number, language: Language): string {
  let rest = Math.max(SECOND, Math.round(length / SECOND) * SECOND);
  const parts = units.slice(1).flatMap(({ unit, size }) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return count === 0 ? [] : [count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })];
  });
  return parts.slice(0, 2).join(' ');
}
