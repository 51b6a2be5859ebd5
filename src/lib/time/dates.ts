import { createRequire } from 'node:module';
import type * as English from 'chrono-node/en';
import { Temporal } from 'temporal-polyfill';
import { parseWeekday, weekdays } from './calendar.js';
import { inFigures } from './number-words.js';

/** Loaded on first use, as it takes 5 MB and most runs never read a date. */
function chrono(): typeof English {
  return createRequire(import.meta.url)('chrono-node/en');
}

/** chrono has no Latvian, so Latvian is put into English for it. */
const latvian: [RegExp, string][] = [
  [/\bsodien\b/, 'today'],
  [/\brit(?:dien)?\b/, 'tomorrow'],
  [/\bparit\b/, 'in 2 days'],
  [/^pec (\d+) dien[a-z]+$/, 'in $1 days'],
  [/^(?:so|saja) /, 'this '],
  [/^naka(?:m|s)[a-z]+ /, 'next '],
  [/\b(\d+)\. ?(jan|feb|mar|apr|jun|jul|aug|sep|nov|dec)[a-z]*\.?/, '$1 $2'],
  [/\b(\d+)\.? ?(jan|feb|mar|apr|jun|jul|aug|sep|nov|dec)(?:vari|ruari|t|ili|ij|ust|tembri|embri)[as]?\b/, '$1 $2'],
  [/\b(\d+)\.? ?mai[a-z]*\.?/, '$1 may'],
  [/\b(\d+)\.? ?okt[a-z]*\.?/, '$1 oct'],
  [/\b(?:pirm|otr|tres|ceturt|piekt|sest|svet)d[a-z]*\.?/, '$&'],
];

function inEnglish(text: string): string {
  return latvian
    .reduce((so, [wording, english]) => so.replace(wording, english), text)
    .replace(/\b[a-z]+dien[a-z]*/, (day) => weekdays.en[(parseWeekday(day) ?? 0) - 1] ?? day)
    .replace(/^(?:the )?day after tomorrow$/, 'in 2 days')
    .replace(/\b(?:this )?coming /, 'this ')
    .replace(/\bthe /, '');
}

function parsed(parser: English.Chrono, text: string, today: Temporal.PlainDate): Temporal.PlainDate[] {
  // chrono works in this machine's zone. Given a noon there, it does calendar arithmetic and nothing else.
  const [found] = parser.parse(text, new Date(today.year, today.month - 1, today.day, 12));
  if (!found || found.text !== text || found.end) return [];
  const { start } = found;
  if (start.isCertain('hour') || !(start.isCertain('day') || start.isCertain('weekday'))) return [];
  const [year, month, day] = [start.get('year') ?? 0, start.get('month') ?? 0, start.get('day') ?? 0];
  if (Math.abs(year - today.year) > 50) return [];
  const date = new Temporal.PlainDate(year, month, day);
  return start.isCertain('weekday') && start.get('weekday') !== date.dayOfWeek % 7 ? [] : [date];
}

/** Dates that one reading could fall on, of which the first that is still to come is meant. */
export type Dates = Temporal.PlainDate[];

function onWeekday(weekday: number, today: Temporal.PlainDate): Dates {
  const first = today.add({ days: (weekday - today.dayOfWeek + 7) % 7 });
  return [first, first.add({ weeks: 1 })];
}

const WEEKS = /(?:^| )(?:in |pec )?(?:an? |(\d\d?) )?(weeks?|fortnight|nedel(?:as|am))(?: on| from)?(?: |$)/;

/** The readings of `a week on friday`, `tomorrow fortnight` or `piektdien pēc divām nedēļām`. */
function weeksOn(text: string, today: Temporal.PlainDate): Dates[] {
  const figures = inFigures(text);
  const [found, count = 1, unit] = WEEKS.exec(figures) ?? [];
  if (found === undefined) return [];
  const day = inEnglish(figures.replace(found, ' ').trim().replace(/^on /, ''));
  const [offset, weekday] = [
    { '': 0, now: 0, today: 0, tomorrow: 1 }[day],
    /^[a-z]+$/.test(day) ? parseWeekday(day) : null,
  ];
  let from = typeof offset === 'number' ? [today.add({ days: offset })] : [];
  // Said on a Friday, it may count from today or from the Friday to come.
  if (weekday !== null) from = onWeekday(weekday, today).slice(0, weekday === today.dayOfWeek ? 2 : 1);
  return from.map((date) => [date.add({ weeks: Number(count) * (unit === 'fortnight' ? 2 : 1) })]);
}

/** Every reading of `tue`, `next friday`, `Jan 15`, `2030-01-15`, `1/2`, `rīt` or `15. janvārī`, likeliest first. */
export function readDates(plainText: string, today: Temporal.PlainDate): Dates[] {
  const bare = plainText.replace(/^on |[ ,.]+$/g, '');
  const weekday = /^[a-z]+$/.test(bare) ? parseWeekday(bare) : null;
  if (weekday !== null) return [onWeekday(weekday, today)];
  const later = weeksOn(bare, today);
  if (later.length > 0) return later;
  const text = inEnglish(bare);
  const day = Number(/^(\d\d?)(?:st|nd|rd|th)$/.exec(text)?.[1]);
  if (day > 0) {
    const dates = [0, 1, 2].map((months) => today.add({ months }).with({ day })).filter((date) => date.day === day);
    return dates.length > 0 ? [dates] : [];
  }

  const { casual, GB } = chrono();
  // With dots the day comes first. With slashes, that depends on who is writing.
  const dotted = /^\d\d?\.\d\d?(?:\.\d+)?$/.test(text);
  const dates = dotted
    ? parsed(GB, text.replaceAll('.', '/'), today).filter(({ day }) => day === Number.parseInt(text, 10))
    : (/\d[/-]\d/.test(text) ? [casual, GB] : [casual])
        .flatMap((parser) => parsed(parser, text, today))
        .sort(Temporal.PlainDate.compare);
  // To some "next Friday" is the one in next week, and to others the first to come.
  const coming = /^next [a-z]+$/.test(text) ? parseWeekday(text.slice('next '.length)) : null;
  return [...dates.map((date) => [date]), ...(coming === null ? [] : [onWeekday(coming, today.add({ days: 1 }))])];
}

export function isLatvian(plainText: string): boolean {
  return /\b(?:plkst|pulksten)/.test(plainText) || latvian.some(([wording]) => plainText.search(wording) >= 0);
}
