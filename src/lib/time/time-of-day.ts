import { inFigures } from './number-words.js';
import { plain } from './plain.js';
import { MINUTES_A_DAY } from './units.js';

const NOON = MINUTES_A_DAY / 2;

const partsOfDay = {
  morning: /\b(?:in the )?morning\b|\b(?:no )?rita\b/,
  evening: /\b(?:in the )?(?:afternoon|evening)\b|\b(?:vakara|pecpusdiena)\b/,
  night: /\b(?:at )?night\b|\bnakti\b/,
};
export type PartOfDay = keyof typeof partsOfDay;

/** Takes `evening` out of `friday evening at 7`, wherever it stands. */
export function splitPartOfDay(text: string): { rest: string; part?: PartOfDay } {
  const part = (Object.keys(partsOfDay) as PartOfDay[]).find((each) => partsOfDay[each].test(text));
  return { rest: part ? plain(text.replace(partsOfDay[part], '')) : text, part };
}

const wordings: [RegExp, string][] = [
  [/\b(?:(?:every|each) day|daily|katru dienu)\b|o ?clock|sharp|ish$/g, ''],
  [/^ ?(?:(?:at|@|around|about|from|ap|no(?= )|plkst\.?|pulksten) ?)+| +$/g, ''],
  [/^(?:12 ?)?(?:noon|midday|pusdienlaik[as])$/, '12pm'],
  [/^(\d+) oh? (\d)\b/, '$1:0$2'],
  [/^(\d+:\d\d):[0-5]\d/, '$1'],
];

/** Each is put as so many minutes `to` or `past` an hour. Half seven is 7:30, and `pusseptiņos` is 6:30. */
const spoken: [RegExp, string][] = [
  [/^half[ -](?:past )?/, '30 past '],
  [/^(?:a )?quarter\b|\bceturk(?:sn)[a-z]+/, '15'],
  [/^pus ?([a-z\d]+)/, '30 to $1'],
  [/ (?:minutes?|mins?|minut[a-z]+)\b/, ''],
  // “Bez divdesmit astoņos” has by now been taken for twenty-eight.
  [/^bez 2(\d)$/, '20 to $1'],
  [/^bez (\d+) /, '$1 to '],
  [/^(\d+) (?:after|pari) /, '$1 past '],
  [/^(\d+) (?:till?|before) /, '$1 to '],
];
const CLOCK = /^(\d{1,2})(?:(?:[:. ]| ?h ?)?(\d\d))? ?(?:h|hrs)? ?(?:([ap])\.? ?m?\.?)?$/;

function reworded(text: string, rules: [RegExp, string][]): string {
  return rules.reduce((so, [wording, figures]) => so.replace(wording, figures), inFigures(text)).trim();
}

/** The readings of `half seven`, `ten to eight`, `five past noon` or `bez piecām astoņos`. */
function spokenTimes(text: string, part?: PartOfDay): number[] {
  const [, count, way, hour = ''] =
    /^([1-5]?\d) (to|past) ([^:.]+|\d+ ?[ap]\.m\.?)$/.exec(reworded(reworded(text, wordings), spoken)) ?? [];
  if (count === undefined) return [];
  const times = clockTimes(hour, part).filter((minutes) => minutes % 60 === 0);
  const shifted = times.map((minutes) => minutes + (way === 'to' ? -1 : 1) * Number(count));
  const wrapped = shifted.map((minutes) =>
    minutes < 0 ? minutes + (part === 'morning' ? NOON : MINUTES_A_DAY) : minutes,
  );
  return [...new Set(wrapped)];
}

function clockTimes(text: string, part?: PartOfDay): number[] {
  const time = reworded(text, wordings);
  if (/^(?:12 ?)?(?:midnight|pusnakt[is])$/.test(time)) return [MINUTES_A_DAY, 0];
  if (/^24(?:[:.]?00)?$/.test(time)) return [MINUTES_A_DAY];
  const [, hours, minutes, half] = CLOCK.exec(time) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (hours === undefined || hour > 23 || minute > 59) return [];
  const [stated, early] = [hour * 60 + minute, (hour % 12) * 60 + minute];
  if (hour > 12) return !half || (half === 'p' && minutes) ? [stated] : [];
  if (half && hour === 0) return [];
  if (half === 'p') return [early + NOON];
  if (part === 'night' && early < NOON / 2) return [early + MINUTES_A_DAY];
  if (half || part === 'morning') return [early];
  if (part) return [early + NOON];
  const byTwentyFour = /^0|h|^\d{4}/.test(time) || (hour === 12 && minutes);
  return byTwentyFour ? [stated] : [stated, stated + NOON];
}

/** The readings of each end of `7-9pm` or `no 22 līdz 7`. */
export function readRange(text: string): [number[], number[]] | null {
  const ends = text.replace(/^between (.+) and /, '$1-').split(/-|\b(?:to|till?|until|lidz)\b/);
  const [from = [], to = [], ...more] = ends.map((end) => {
    const { rest, part } = splitPartOfDay(end.trim());
    return [...clockTimes(rest, part), ...spokenTimes(rest, part)];
  });
  return from.length > 0 && to.length > 0 && more.length === 0 ? [from, to] : null;
}

export function minutesBetween(from: number, to: number): number {
  return (to - from + 2 * MINUTES_A_DAY) % MINUTES_A_DAY;
}

/**
 * Every reading of `19:00`, `19h30`, `7`, `7:30 p.m.`, `noon` or `plkst. 19`, in minutes after midnight, the literal one
 * first. The midnight that ends a day, and the night after it, count on past 24 hours. A range gives its start.
 */
export function readTimesOfDay(text: string, part?: PartOfDay): number[] {
  const [from, to] = readRange(text) ?? [];
  if (!from || !to) return [...clockTimes(text, part), ...spokenTimes(text, part)];
  const starts = from.filter((start) => to.some((end) => minutesBetween(start, end) < NOON));
  // "7 to 9" is a range and "ten to eight" is not, while "10 to 8" could be either.
  const before = /^(?:at |around |about )?(?:5|10|20|25) to /.test(inFigures(text)) ? spokenTimes(text, part) : [];
  return before.length > 0 && !/\d to /.test(text) ? before : [...before, ...starts];
}

/** Whether people are likely to mean this time, when it could be either of two. */
export function isSociable(minutes: number): boolean {
  return minutes >= 8 * 60 && minutes < 23 * 60;
}

/** The readings of a time with no date, likeliest first. */
export function likelyTimesOfDay(typed: string): number[] {
  const { rest, part } = splitPartOfDay(plain(typed));
  const times = readTimesOfDay(rest, part);
  // Latvian goes by the 24-hour clock.
  return /^(?:plkst|pulksten)/.test(rest) ? times : times.sort((a, b) => Number(isSociable(b)) - Number(isSociable(a)));
}
