import type { Catalogues, Language } from '../language.js';
import { at, sum } from '../lists.js';
import { numbers } from '../numbers.js';
import { inFigures } from './number-words.js';
import { plain } from './plain.js';
import { DAY, HOUR, MINUTE, SECOND } from './units.js';

const [en, lv] = [numbers.en.counted, numbers.lv.counted];
const sizes = [7 * DAY, DAY, HOUR, MINUTE, SECOND];

type Unit = [said: (count: number) => string, typed: RegExp];

/** For each size. Every language's are read everywhere, and a Latvian one in any case: 2 stundas, pēc 2 stundām. */
const units: Catalogues<[Unit, Unit, Unit, Unit, Unit]> = {
  en: [
    [(count) => en(count, 'week'), /^(w|wks?|weeks?)$/],
    [(count) => en(count, 'day'), /^(d|days?)$/],
    [(count) => en(count, 'hour'), /^(h|hrs?|hours?)$/],
    [(count) => en(count, 'minute'), /^(m|mins?|minutes?)$/],
    [(count) => en(count, 'second'), /^(s|secs?|seconds?)$/],
  ],
  lv: [
    [(count) => lv(count, 'nedēļa', 'nedēļas'), /^(ned|nedel(a[ms]?|u))$/],
    [(count) => lv(count, 'diena', 'dienas'), /^(dien(a[ms]?|u)|diennakt(s|i[ms]?))$/],
    [(count) => lv(count, 'stunda', 'stundas'), /^(st|stund(a[ms]?|u))$/],
    [(count) => lv(count, 'minūte', 'minūtes'), /^(minut(e[ms]?|i)|minusu)$/],
    [(count) => lv(count, 'sekunde', 'sekundes'), /^(sek|sekund(e[ms]?|i)|sekunzu)$/],
  ],
};

function sizeOf(word: string): number {
  const spelled = (index: number): boolean => Object.values(units).some((each) => each[index]?.[1].test(word));
  return sizes.find((_, index) => spelled(index)) ?? Number.NaN;
}

/** A comma may be a decimal point, but not before three digits, where it could as well mark thousands. */
const PART = /(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s*([a-z]+)\.?(?:\s*(?:,|and|un)\s+|\s*)/gy;

/** In order: each may rely on those before it. */
const wordings: [RegExp, string][] = [
  [
    /^(?:\+ ?|(?:for|by|about|around|roughly|within|the next|the|par|uz|vel|apmeram) )+|\b(?:more|extra) | (?:more|longer|each|or so|laika)$/g,
    '',
  ],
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
  const total = sum(parts.map(([, count = '', word = '']) => Number(count.replace(',', '.')) * sizeOf(word)));
  return Number.isNaN(total) ? null : Math.round(total);
}

/** The largest units, as in "1 hour 30 minutes". */
export function formatLength(length: number, language: Language, mostUnits = 2): string {
  let rest = Math.max(SECOND, Math.round(length / SECOND) * SECOND);
  const parts = units[language].slice(1).flatMap(([said], index) => {
    const size = at(sizes, index + 1);
    const count = Math.floor(rest / size);
    rest %= size;
    return count === 0 ? [] : said(count);
  });
  return parts.slice(0, mostUnits).join(' ');
}

export function formatWholeLength(length: number, language: Language): string {
  return formatLength(length, language, sizes.length);
}
