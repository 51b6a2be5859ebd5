import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charts } from '../../src/games/economy/chart.js';
import { chartTemplate } from '../../src/games/economy/chart-file/format.js';
import { readChart } from '../../src/games/economy/chart-file/read.js';
import { Failure } from '../../src/lib/failure.js';
import { scratchFolder } from '../support/scratch.js';
import { run } from '../support/terminal.js';

const BANDS = `Tokens,Vandalise,Steal,Build,Share,Good deed,Selfless act
0-7,5,3,2,2,3,4
8-12,10,6,3,4,6,8
13-29,15,9,5,6,9,12
30+,20,12,6,8,12,16
`;
const TEMPLATE = chartTemplate(charts.standard, 'en').data.toString();
const OPENED = TEMPLATE.replace('sep=,\r\n', '');

const read = (file: string | Buffer) => readChart(Buffer.from(file), 'en', (cell) => cell);
const eachLine = (text: string, change: (line: string) => string) => text.replace(/^.+$/gm, change);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each(
  Object.entries({
    'as typed': BANDS,
    'with semicolons and decimal commas': BANDS.replaceAll(',', ';').replace(/;(\d+)/g, ';$1,0'),
    'with tabs, in UTF-16': utf16(BANDS.replaceAll(',', '\t')),
    'in big-endian UTF-16': utf16(BANDS).swap16(),
    'in UTF-16 with no mark': Buffer.from(BANDS, 'utf16le'),
    'with a BOM and a sep line': `\ufeffsep=;\n${BANDS.replaceAll(',', ';')}`,
    'with old Mac line ends': BANDS.replaceAll('\n', '\r'),
    'with a title, units and a remark': `"Steal, build; repeat"\n\n${BANDS.replace('act\n', 'act\n,-,-,-,-,-,-\n')}From the box\n`,
    'with blank rows and columns': eachLine(BANDS, (line) => `,${line.replace(',', ',,')},,\n,,,,`),
    'with columns reversed': eachLine(BANDS, (line) => line.split(',').reverse().join()),
    'with rows reversed': BANDS.replace(/\n(.*)\n$/s, (_, rows) => `\n${rows.split('\n').reverse().join('\n')}`),
    'in capitals, with a z': BANDS.toUpperCase().replace('ISE', 'IZE'),
    'with 3.0 and spaces': BANDS.replace(/,(\d+)/g, ', $1.0 '),
    'with dashes, in Windows-1252': Buffer.from(BANDS.replaceAll('-', '\x96'), 'latin1'),
    'with no-break spaces, in Windows-1252': Buffer.from(
      BANDS.replaceAll('-', '\xa0\x96\xa0').replace(/[ ]|(?=[,+])/g, '\xa0'),
      'latin1',
    ),
    'with dashes': BANDS.replaceAll('-', '–'),
    'with dashes, in Mac Roman': Buffer.from(BANDS.replaceAll('-', '\xd0'), 'latin1'),
    'with numbered headings': BANDS.replace('Vandalise,Steal', '1. Vandalise,2) Steal'),
    'with a dated note': `${BANDS}Agreed on 3 May,2026`,
    'with one heading merged over from and to': OPENED.replace('from,to', 'Tokens,'),
    'as LibreOffice saves it, without the plus': BANDS.replace('30+', '30'),
    'with words': BANDS.replaceAll('-', ' to ').replace('+', ' tokens or more'),
    'with signs': BANDS.replace('0-7', '<8').replace('30+', '≥ 30'),
    'with bands kept as text': BANDS.replace('8-12', `'8-12`).replace('13-29', '"=""13-29"""'),
    'with only where each band starts': BANDS.replace(/-\d+|\+/g, ''),
    'with no heading over the bands': BANDS.replace('Tokens', ''),
    'with a column of notes': eachLine(BANDS, (line) => `${line},"a, b"`),
    'as the template': TEMPLATE,
    'as the template saved by Excel': `\ufeff${OPENED}`,
    'as the template saved by a Latvian Excel': OPENED.replaceAll(',', ';'),
    'as the template saved by Google Sheets': `sep=,,,,,,,\r\n${OPENED}`,
    'as the template saved from one column': eachLine(TEMPLATE, (line) => `"${line}"`),
    'as the template in scientific format': OPENED.replace('13,29', '1.3E+01,2.9E+01'),
    'with other names for from and to': OPENED.replace('from,to', 'Min tokens,Max (inclusive)').replace(
      '30,,',
      '30,∞,',
    ),
  }),
)('the standard chart %s', (_, file) => {
  expect(read(file)).toEqual(charts.standard);
});

test('a template holds only plain numbers, which Excel has no way to misread', () => {
  expect(OPENED.split('\r\n').slice(1).join('')).toMatch(/^[\d,]+$/);
  expect(read(chartTemplate(charts.flat, 'en').data)).toEqual(charts.flat);
});

test.each(['12-Aug', 'Aug-12', '12 Aug', '12.aug', '08/12/2026', '2026-08-12', '12.08.2026 00:00', '8月12日', '46246'])(
  'a band that became %s is refused with its cause and cure',
  (date) => {
    expect(() => read(BANDS.replace('8-12', date))).toThrow(/^Row 3: .* is a date\. Excel .* 8 to 12/);
  },
);

test.each([
  ['8-12', '9-12', 'Row 3 leaves a gap: no band covers 8 tokens'],
  ['0-7', '2-7', 'Row 2 leaves a gap: no band covers 0 to 1 tokens'],
  ['30+', '30-99', 'Row 5 leaves a gap: no band covers more than 99'],
  ['8-12', '7-12', 'Row 3 overlaps row 2'],
  ['8-12', '8+', 'Row 4 overlaps row 3'],
  ['8-12', '12-8', 'Row 3: the band runs backwards'],
  ['8-12', 'about 8', 'Row 3: I can’t read “about 8”'],
  ['8-12', '7.5-12', 'Row 3: I can’t read'],
  ['8-12', '', 'Row 3 has amounts, but'],
  [',15,', ',-15,', 'Row 4, Vandalise: “-15” is negative'],
  [',15,', ',1.5,', 'Row 4, Vandalise: “1.5” is not a whole number'],
  [',15,', ',1.500,', 'Row 4, Vandalise: “1.500” could be thousands or decimals'],
  [',15,', ',1,500,', 'Row 4 has more cells'],
  [',15,', ',,', 'Row 4, Vandalise: the cell is empty'],
  [',15,', ',0x10,', 'is not a number'],
  [',15,', ',1000001,', 'at most 1000000'],
  [',15,', ',"15,', 'quotation mark'],
  ['20,12,6,8,12,16', '', 'Row 5, Vandalise: the cell is empty'],
  ['Share', 'Swap', 'Row 1 has no column for Share'],
  ['Share', 'Steal', 'Row 1 has a second column'],
  [/^.*\n/, '', 'No row names the columns'],
  [/\n.*/s, '', 'There are no bands'],
  [/.*/s, ' ', 'empty'],
  [/.*/s, 'PK\x03\x04', '.xlsx'],
  [/.*/s, 'GIF89a\0\0', 'not a text file'],
  [/$/, '1,1,1,1,1,1,1\n'.repeat(50), 'at most 50 bands'],
])('%s changed to %j is refused', (from, to, message) => {
  expect(() => read(BANDS.replace(from, to))).toThrow(message);
});

test.each(['Tokens,', 'From,Until', 'From,Ceiling'])('a gap is noticed under the headings %s', (headings) => {
  expect(() => read(OPENED.replace('from,to', headings).replace('8,12', '8,10'))).toThrow('Row 4 leaves a gap');
});

const NOTED = OPENED.trim()
  .replace('selfless-act', '$&,Notes')
  .replace(/(?<=\d)(?=\r|$)/g, ',');

test.each([
  ['an empty note', '30,,1,000,12,6,8,12,16,'],
  ['no cell for its note', '30,,1,000,12,6,8,12,16'],
  ['a note', '30,,1,000,12,6,8,12,16,rich'],
  ['it in the last amount', '30,,20,12,6,8,12,1,500'],
  ['amounts written as 16.0', '30,,1,500,12.0,6.0,8.0,12.0,16.0'],
])('a row with an unquoted thousand and %s is refused, by row', (_, row) => {
  expect(read(NOTED)).toEqual(charts.standard);
  expect(() => read(NOTED.replace(/^30,.*$/m, row))).toThrow(/^Row 5 .*comma/);
});

test('wherever the columns and the notes stand, an unquoted thousand is never read', () => {
  const table = BANDS.trim()
    .split('\n')
    .map((line) => line.split(','));
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
  const [row, column] = [fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 6 })];
  const thousand = fc.constantFrom('1,000', '12,500');
  fc.assert(
    fc.property(order, row, column, thousand, fc.constantFrom('', 'rich'), (order, row, column, thousand, note) => {
      const rows = table.map((cells, index) => [...cells, index === 0 ? 'Notes' : note]);
      const file = () =>
        rows
          .map((cells) =>
            order
              .map((place) => cells[place])
              .join()
              .replace(/,$/, ''),
          )
          .join('\n');
      expect(read(file())).toEqual(charts.standard);
      rows[row][column] = thousand;
      expect(() => read(file())).toThrow(/Row \d/);
    }),
    { numRuns: 400, seed: 1 },
  );
});

test('a note that is a number is no slip, where nothing could have been split', () => {
  expect(read(eachLine(BANDS, (line) => `${line},${line.startsWith('Tokens') ? 'Notes' : 2024}`))).toEqual(
    charts.standard,
  );
});

test('a column of totals is no slip', () => {
  expect(read(eachLine(BANDS, (line) => `${line},${line.startsWith('Tokens') ? 'Total' : 19}`))).toEqual(
    charts.standard,
  );
});

test('whatever is typed into a chart, it is read or refused', () => {
  const typing = fc.string({ unit: fc.constantFrom(...'0179-+.,;"\n e<'), maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(BANDS, TEMPLATE), fc.nat(140), fc.nat(4), typing, (file, place, cut, typed) => {
      try {
        read(file.slice(0, place) + typed + file.slice(place + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
      }
    }),
    { numRuns: 500 },
  );
});

test('replay --chart settles a script with the file, or says what is wrong with it', async () => {
  const [file, script] = [join(scratchFolder(), 'chart.csv'), resolve('test/vectors/economy-six-actions.json')];
  const replay = (chart: string) => {
    writeFileSync(file, chart);
    return run(['replay', '--json', '--chart', file, script]);
  };
  const { books } = JSON.parse((await replay(`${BANDS.split('\n')[0]}\n0+,0,0,0,0,0,0`)).stdout);
  expect(books.at(-1)).toEqual(books[0]);
  const refused = await replay(BANDS.replace('8-12', '12-Aug'));
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('chart.csv: Row 3: “12-Aug”') });
});
