import { expect, test } from 'vitest';
import { clip, literal } from '../../src/lib/text.js';
import { parseTimeOfDay, parseWeekday, parseWhen } from '../../src/lib/time/calendar.js';
import { parseLength } from '../../src/lib/time/length.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { parseZone } from '../../src/lib/time/zones.js';

test.each([
  ['90s', 90_000],
  ['12h', 12 * HOUR],
  ['1h 30m', 90 * MINUTE],
  ['1h30', 90 * MINUTE],
  ['1.5 hours', 90 * MINUTE],
  ['1,5 h', 90 * MINUTE],
  ['1 hour and 5 mins.', 65 * MINUTE],
  [' 2 Days ', 2 * DAY],
  ['90', null],
  ['-5m', null],
  ['1,000s', null],
  ['2 months', null],
  ['1h later', null],
])('the length %j is %j', (typed, length) => {
  expect(parseLength(typed)).toBe(length);
});

test.each([
  ['19:00', 1140],
  ['19.00', 1140],
  ['1900', 1140],
  ['7pm', 1140],
  ['7:30 P.M.', 1170],
  ['12am', 0],
  ['noon', 720],
  ['24:00', null],
  ['13pm', null],
  ['7:61', null],
])('the time %j is minute %j', (typed, minutes) => {
  expect(parseTimeOfDay(typed)).toBe(minutes);
});

test('days and zones are read as people type them, and never guessed', () => {
  expect(['tue', 'Tues', 'TUESDAYS', 'weds', 'thurs', 't', 'someday'].map(parseWeekday)).toEqual([
    2,
    2,
    2,
    3,
    4,
    null,
    null,
  ]);
  expect(['Riga', 'Rīga', 'new york', 'europe/riga', 'gmt', 'IST', 'UTC+2'].map(parseZone)).toEqual([
    'Europe/Riga',
    'Europe/Riga',
    'America/New_York',
    'Europe/Riga',
    'UTC',
    null,
    null,
  ]);
});

test.each([
  ['in 2h', '2030-01-07T14:00Z'],
  ['13:00', '2030-01-08T11:00Z'],
  ['at 7 pm', '2030-01-07T17:00Z'],
  ['tomorrow 7pm', '2030-01-08T17:00Z'],
  ['sat at 19.00', '2030-01-12T17:00Z'],
])('on a Monday at 14:00 in Riga, %j is %s', (typed, instant) => {
  expect(parseWhen(typed, Date.parse('2030-01-07T12:00Z'), 'Europe/Riga')).toBe(Date.parse(instant));
});

test.each([
  ['**x**', '\\*\\*x\\*\\*'],
  ['`a`', '\\`a\\`'],
  ['@everyone', '@\u200beveryone'],
  ['<@123>', '\\<@\u200b123\\>'],
  ['# big', '\\# big'],
  ['- item', '\\- item'],
  ['1. first', '1\\. first'],
  ['[a](https://x.y)', '\\[a\\](https\\:\u200b/\u200b/x.y)'],
  ['Anne-Marie O’Neil', 'Anne-Marie O’Neil'],
])('%j stays text', (typed, shown) => {
  expect(literal(typed)).toBe(shown);
});

test('clipping never halves a character', () => {
  expect(clip('😀😀😀', 4)).toBe('😀…');
});
