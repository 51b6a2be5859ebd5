import { describe, expect, test, vi } from 'vitest';
import { parseWeekday, zonedAt } from '../../src/lib/time/calendar.js';
import { readDailyTime, readQuietHours } from '../../src/lib/time/every-day.js';
import { parseLength } from '../../src/lib/time/length.js';
import { plain } from '../../src/lib/time/plain.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { namesNoSuchDate, readWhen } from '../../src/lib/time/when.js';
import { parseZone, suggestZones } from '../../src/lib/time/zones.js';

const RIGA = 'Europe/Riga';
const MONDAY = Date.parse('2030-01-07T15:00+02:00');

/** From the right value to everything that must be read as it, with `|` between. */
const rows = (table: Record<string, string>) =>
  Object.entries(table).flatMap(([right, inputs]) => inputs.split('|').map((typed) => [typed, right]));

/** The readings still to come, likeliest first. A question mark is for one that is only offered. */
function when(typed: string, now = MONDAY) {
  return readWhen(typed, now, RIGA)
    .filter(({ at }) => at > now)
    .map(({ at, untimed }) => zonedAt(at, RIGA).toString().slice(5, 16).replace('T', ' ') + (untimed ? '?' : ''))
    .join(', ');
}

describe('at 15:00 on Monday 7 January in Riga', () => {
  test.each(
    rows({
      '01-07 15:30':
        'in half an hour|30m|pēc pusstundas|in thirty minutes|30 mins from now|within half an hour|pusstundas laikā|in the next 30 minutes or so',
      '01-07 17:00': 'in 2h|2h|pēc 2 stundām|in a couple of hours',
      '01-07 16:30': '1h30|in an hour and a half',
      '01-07 19:00':
        '19:00|19.00|1900|19|7pm| 7\u00a0P.M. |at 19h|plkst. 19|seven pm|7-9pm|7 in the evening|“19:00”!|mon 7pm',
      '01-07 20:00': 'tonight at 8|8 tonight|šovakar 8|this evening at 8|today 8|šodien 20:00',
      '01-07 21:00': '19:00 UTC|19:00utc|19:00Z|today at 7 pm London time|20:00 CET|19:00 gmt',
      '01-08 00:00': 'today midnight|today 00:00|tonight 12am|24:00|midnight|šodien pusnaktī',
      '01-08 01:00': 'tonight at 1|tonight 1am|1am',
      '01-08 02:00': '7pm EST|7pm (ET)|19:00 UTC-5|2030-01-07T19:00-05:00',
      '01-08 07:30': '07:30|7:30am|0730|tomorrow morning at 7:30|rīt no rīta 7:30',
      '01-08 13:00': '13:00|tue 1pm',
      '01-08 20:00': '8 pm tomorrow|tomorrow, 8pm|tmrw @ 8pm|rīt plkst. 20:00|20:00 rīt|Otrdien 20.00',
      '01-09 05:00': '7pm PST tomorrow|tomorrow 7pm pacific time',
      '01-09 12:00': 'parīt pusdienlaikā|the day after tomorrow at noon|in 2 days at 12pm|weds noon',
      '01-11 19:00': '7pm friday|this friday 7pm|on Fri at 19:00|fri 19:00-21:00|šo piektdienu 19:00|pie 19:00',
      '01-14 09:00': 'monday 9am|pirmdien 09:00',
      '01-15 19:00':
        'Jan 15 7pm|2030-01-15 19:00|2030-01-15T17:00:00.000Z|<t:1894726800:F>|<t:1894726800>|15.01. 19:00|15/1 19:00|' +
        '1/15 7pm|January 15th, 2030 at 7:00 PM|tue 15 jan 7pm|the 15th at 7pm|15. janvārī plkst. 19|15.01.2030 19.00',
      '02-01 19:00': '1.02 19:00|1/2 19:00|1 feb 7pm',

      '01-07 19:30, 01-08 10:30': '19h30',
      '01-07 19:00, 01-08 10:00': '19h',
      '01-08 03:00, 01-08 12:00': '12h',
      '01-07 19:30, 01-08 07:30': '7:30|half past seven|half seven|at half 7|pusastoņos|pus astoņi',
      '01-07 19:50, 01-08 07:50': 'ten to eight|10 minutes to 8|bez desmit astoņos',
      '01-07 19:40, 01-08 07:40': 'twenty to eight|bez divdesmit astoņos',
      '01-07 19:35': 'twenty-five to eight pm|twenty five to 8 in the evening|bez divdesmit piecām astoņos vakarā',
      '01-07 19:05, 01-08 07:05': 'five past seven|seven oh five|piecas pāri septiņiem',
      '01-07 19:45, 01-08 07:45': 'a quarter to eight|bez ceturkšņa astoņos',
      '01-07 19:50, 01-07 22:00, 01-08 10:00, 01-08 07:50': '10 to 8',
      '01-07 23:50': 'ten to midnight',
      '01-08 18:30, 01-08 06:30': 'rīt pusseptiņos|tomorrow half six',
      '01-07 20:32': '20:32:13|8:32:13 pm|2030-01-07T18:32:13.5Z',
      '01-18 19:00': 'a week on friday 7pm|7pm friday week|a week from fri at 19:00|piektdien pēc nedēļas 19:00',
      '01-22 19:00': 'a fortnight tomorrow 7pm|two weeks on tuesday 7pm|pēc divām nedēļām otrdien plkst. 19',
      '01-14 19:00, 01-21 19:00': 'a week on monday 7pm',
      '02-01 19:00?': '1.02.|01.02. vakarā|friday 1.02.',
      '01-10 19:05': '10.01. 19.05|19.05 10.01.|10.01. 19.05.|thursday at 19.05.',
      '01-07 20:00, 01-08 08:00': 'at 8|8 o’clock',
      '01-08 09:00, 01-08 21:00': 'tomorrow 9:00',
      '01-08 07:30, 01-08 19:30': 'rīt 7:30',
      '01-07 15:01, 01-15 19:00?': '15.01',
      '01-09 00:00, 01-08 00:00': 'tomorrow midnight',
      '01-18 19:00, 01-11 19:00': 'next friday 7pm|nākamo piektdien 19:00',
      '01-15 19:00?': 'jan 15|Jan 15 2030|2030-01-15',
      '': `yesterday 7pm|last friday 7pm|today 9am|jan 5 7pm|friday jan 15 7pm|25:00|7pm maybe|january|${'7 '.repeat(3000)}|`,
    }),
  )('%j is %s', (typed, right) => {
    expect(when(typed)).toBe(right);
  });
});

test('the wordiest real time is read, and one that outgrows the limits as it is normalised is not', () => {
  expect(when('on the day after tomorrow at half past seven in the evening central european time')).toBe('01-09 20:30');
  expect([plain('ﷺ'.repeat(6)), plain('7 '.repeat(21))]).toEqual(['', '']);
  expect(plain('ﷺ'.repeat(5))).toHaveLength(90);
});

test('Node is asked only about what could be a zone, however many words have a slash', () => {
  when('7pm EST');
  const asked = vi.spyOn(Intl, 'DateTimeFormat');
  expect(when('a/b '.repeat(20))).toBe('');
  expect(asked.mock.calls.filter(([, options]) => options?.timeZone?.includes('a/b'))).toEqual([]);
  asked.mockRestore();
});

test('a date that does not exist is told apart from nonsense', () => {
  const typed = ['feb 30 7pm', '31.04 19:00', '2030-02-29 19:00', 'soon 30'];
  expect(typed.map((each) => when(each))).toEqual(['', '', '', '']);
  expect(typed.map((each) => namesNoSuchDate(each, MONDAY, RIGA))).toEqual([true, true, true, false]);
});

test('early in the morning, 7:30 is this morning, and late in December, January is next year', () => {
  expect(when('7:30', Date.parse('2030-01-07T06:00+02:00'))).toBe('01-07 07:30, 01-07 19:30');
  expect(when('jan 2 7pm', Date.parse('2030-12-28T12:00Z'))).toBe('01-02 19:00');
});

test('a final dot makes a date of what could be a time', () => {
  const now = Date.parse('2030-11-25T13:00+02:00');
  expect(['1.12.', '10.12.', '19.30.'].map((typed) => when(typed, now))).toEqual([
    '12-01 19:00?',
    '12-10 19:00?',
    '11-25 19:30',
  ]);
});

test('a time that the clocks skip is marked, and one that they repeat has both readings', () => {
  expect(readWhen('31 mar 03:30', Date.parse('2030-03-30T12:00Z'), RIGA)).toEqual([
    { at: Date.parse('2030-03-31T04:30+03:00'), skipped: true },
  ]);
  expect(readWhen('tomorrow 03:30', Date.parse('2030-10-26T12:00Z'), RIGA)).toEqual([
    { at: Date.parse('2030-10-27T03:30+03:00'), repeated: true },
    { at: Date.parse('2030-10-27T03:30+02:00'), repeated: true },
  ]);
});

test.each(
  rows({
    1.5: '90s|90 sek',
    30: 'half an hour|a half hour|½ hour|pusstunda|thirty minutes|.5h',
    45: 'forty-five minutes|četrdesmit piecas minūtes',
    65: '1 hour and 5 mins.|1h, 5m|1 stunda un 5 minūtes',
    90: '1h 30m|1h30|1.5 hours|1,5 h|1½h|an hour and a half|pusotra stunda',
    120: '+2h|two hours|2 more hours|divas stundas|for 2\u00a0hrs',
    1440: 'one day|a day|24-hour|1 diennakts',
    2880: ' 2 Days |2 dienām',
    null: '90|-5m|1,000s|2 months|1h later|1:30|a few hours',
  }),
)('the length %j is %s minutes', (typed, minutes) => {
  const length = parseLength(typed);
  expect(String(length && length / MINUTE)).toBe(minutes);
});

test.each(
  rows({
    1140: '19:00|19.00|1900|7pm|19h|every day at 7 pm|17:00 UTC',
    1170: '7:30 P.M.|19h30|19:30:00',
    0: '12am|midnight|24:00',
    720: 'noon|12:00|12 noon',
    '1140,420': '7|7:00',
    '540,1260': '9:00',
    '': '13pm|7:61|0am|tomorrow 7pm',
  }),
)('%j each day is minute %s', (typed, minutes) => {
  expect(readDailyTime(typed, MONDAY, RIGA).join()).toBe(minutes);
});

test.each(
  rows({
    '22-7': '22:00-07:00|10pm to 7am|10 PM – 7 AM|no 22 līdz 7|from 10pm until 7|20-05 UTC',
    '10-7,22-7': '10-7|between 10 and 7',
    '22-0': '22:00-24:00',
    '': '22|22-7-9|evenings',
  }),
)('the quiet hours %j are %s', (typed, hours) => {
  const read = readQuietHours(typed, MONDAY, RIGA).map(({ from, to }) => `${from / 60}-${to / 60}`);
  expect(read.join()).toBe(hours);
});

test.each(rows({ 2: 'tue|Tues|TUESDAYS|every tuesday|katru otrdienu', 3: 'weds', 4: 'thurs.', null: 't|someday' }))(
  'the weekday %j is %s',
  (typed, day) => {
    expect(String(parseWeekday(typed))).toBe(day);
  },
);

test.each(
  rows({
    'Europe/Riga': 'Riga|Rīga|europe/riga|Latvia|Latvija|Liepāja|Europe/Riga · Latvia · 15:00 now',
    'America/New_York': 'new york|New York time',
    'Asia/Kolkata': 'India|Delhi|Kolkata',
    'Europe/London': 'UK|England',
    'Europe/Oslo': 'Oslo|Norway',
    'US/Eastern': 'US/Eastern',
    'America/Nuuk': 'America/Nuuk',
    'America/Argentina/Buenos_Aires': 'America/Argentina/Buenos_Aires|buenos aires',
    UTC: 'utc|GMT|Etc/UTC|UTC+0',
    null: 'IST|EST|CET|UTC+2|USA|Atlantis|Europe/Atlantis|',
  }),
)('the zone %j is %s', (typed, zone) => {
  expect(String(parseZone(typed))).toBe(zone);
});

test.each(
  rows({
    'America/New_York': 'EST|edt|ET|eastern time|USA|UTC-5|new y',
    'America/Los_Angeles': 'PST|pacific',
    'Europe/Berlin': 'CET|CEST|GMT+1',
    'Asia/Kolkata': 'India|Delhi|IST|+5:30',
    'Europe/London': 'UK|BST|lond',
    'Europe/Riga': 'Latvia|GMT+2|ri',
  }),
)('%j suggests %s first', (typed, zone) => {
  expect(suggestZones(typed, MONDAY)[0].name).toBe(zone);
});

test('every zone that Node knows is accepted by name, as that zone', () => {
  const own = (timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  expect(Intl.supportedValuesOf('timeZone').filter((zone) => own(parseZone(zone)) !== zone)).toEqual([]);
});
