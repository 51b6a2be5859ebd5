import type { Language } from '../language.js';
import { sum } from '../lists.js';
import { counted } from '../lv-grammar.js';
import { inFigures } from './number-words.js';
import { plain } from './plain.js';
import { DAY, HOUR, MINUTE, SECOND } from './units.js';

/** English and Latvian are both read everywhere. A Latvian unit may come in any case: 2 stundas, pēc 2 stundām. */
const units = [
  { unit: 'week', lv: ['nedēļa', 'nedēļas'], size: 7 * DAY, words: /^(w|wks?|weeks?|ned|nedel(a[ms]?|u))$/ },
  { unit: 'day', lv: ['diena', 'dienas'], size: DAY, words: /^(d|days?|dien(a[ms]?|u)|diennakt(s|i[ms]?))$/ },
  { unit: 'hour', lv: ['stunda', 'stundas'], size: HOUR, words: /^(h|hrs?|hours?|st|stund(a[ms]?|u))$/ },
  { unit: 'minute', lv: ['minūte', 'minūtes'], size: MINUTE, words: /^(m|mins?|minutes?|minut(em|i)|minusu)$/ },
  {
    unit: 'second',
    lv: ['sekunde', 'sekundes'],
    size: SECOND,
    words: /^(s|secs?|seconds?|sek|sekund(e[ms]?|i)|sekunzu)$/,
  },
] as const;

/** A comma may be a decimal point, but not before three digits, where it could as well mark thousands. */
const PART = /(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s*([a-z]+)\.?(?:\s*(?:,|and|un)\s+|\s*)/gy;

/** In order: each may rely on those before it. */
const wordings: [RegExp, string][] = [
  [/^(?:\+ ?|(?:for|by|about|par|uz|vel) )+|\b(?:more|extra) | (?:more|longer|each)$/g, ''],
  [/^an?(?:other)? (?=\d)/, ''],
  [/^(\d+) ?h ?(\d\d)$/, '$1h $2m'],
  [/(\d)-(?=[a-z])/g, '$1 '],
  [/(\d+) (?:and a half|1\/2|ar pusi) /, '$1.5 '],
  [/^(?:(?:a )?half|1\/2)[ -](?:(?:of )?an? )?|^pus(?=stund|dien(?:u|nakt)|minut)/, '0.5 '],
  [/^(?:a )?quarter (?:of )?(?:an? )?/, '0.25 '],
  [/^pusotr[a-z]+ /, '1.5 '],
  [/^(?:a )?couple (?:of )?/, '2 '],
  [/\ban?(?:other)? (?=second|min|hour|day|week)|^(?=(?:hour|day|week|stund[au]s?|dien[au]s?|nedel[au]s?)\b)/g, '1 '],
  [/^(\d+) ?([a-z]+) and a half$/, '$1.5 $2'],
];

/** Reads `90s`, `1h 30m`, `1.5 hours`, `half an hour` or `divas stundas`. A number with no unit is not guessed at. */
export function parseLength(typed: string): number | null {
  const text = wordings.reduce((so, [wording, figures]) => so.replace(wording, figures), inFigures(plain(typed)));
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

/** The largest units, as in "1 hour 30 minutes". */
export function formatLength(length: number, language: Language, mostUnits = 2): string {
  let rest = Math.max(SECOND, Math.round(length / SECOND) * SECOND);
  const parts = units.slice(1).flatMap(({ unit, lv: [one, many], size }) => {
    const count = Math.floor(rest / size);
    rest %= size;
    if (count === 0) return [];
    // Intl has the bookish "12 stundu", where people say "12 stundas".
    if (language === 'lv') return [counted(count, one, many)];
    return [`${count.toLocaleString('en')} ${unit}${count === 1 ? '' : 's'}`];
  });
  return parts.slice(0, mostUnits).join(' ');
}

export function formatWholeLength(length: number, language: Language): string {
  return formatLength(length, language, units.length);
}
