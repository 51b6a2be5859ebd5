import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { charts } from '../../src/games/economy/chart.js';
import { loadScript } from '../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../src/replay/settle.js';
import { scratchFolder } from '../support/scratch.js';
import { run } from '../support/terminal.js';

const vector = (name) => JSON.parse(readFileSync(`test/vectors/${name}.json`, 'utf8'));

function saved(content) {
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

function settled(content) {
  const script = loadScript(saved(content));
  return resultOf(script, settleScript(script));
}

test('--json prints one line for each file, in order', async () => {
  const files = readdirSync('test/vectors').map((name) => resolve('test/vectors', name));
  const { code, stdout } = await run(['replay', '--json', ...files]);
  expect(code).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject(files.map((file) => ({ file, ...JSON.parse(readFileSync(file, 'utf8')).expect })));
});

test('the story has the secrets, the refusals with their reasons, and the winner', async () => {
  const { stdout } = await run(['replay', resolve('test/vectors/cartel-random-7.json')]);
  expect(stdout).toContain('The Council inspected Bo: not in the cartel.');
  expect(stdout).toContain('Refused moves[4], "Ed unvote": You have no vote to withdraw.');
  expect(stdout).toContain('The cartel wins');
});

test('a bad file is named, the good ones are still settled, and the exit is not zero', async () => {
  const { code, stdout, stderr } = await run([
    'replay',
    '--json',
    'missing.json',
    resolve('test/vectors/economy-welfare.json'),
  ]);
  expect([code, stderr, JSON.parse(stdout).winners]).toEqual([1, 'missing.json: there is no such file.\n', ['Bo']]);
});

const cartel = vector('cartel-market-wins');
const economy = vector('economy-welfare');

test.each([
  ['', 'the file is empty'],
  ['{\n  "game": "cartel"\n  "seats": []\n}', 'line 3, column 3: this is not valid JSON (comma expected)'],
  ['['.repeat(100_000), 'nested too deeply'],
  [[], 'the top level:'],
  [{ ...cartel, game: 'chess' }, 'game: "chess" is not one of cartel, economy'],
  ['{“game”: 1}', 'use straight double quotes'],
  ['{"moves": [],\n"moves": []}', 'line 2, column 1: "moves" is given twice'],
  [{ ...economy, rounds: 1 }, 'rounds: this belongs inside "options"'],
  [{ ...economy, Options: { rounds: 1 } }, 'Options: this should be "options"'],
  [{ ...economy, welfare: true }, 'welfare: this belongs inside one of the "economies"'],
  [{ ...economy, economies: [{ seats: [1, 2, 3, 4, 5] }] }, 'seats[0]: this should be text in double quotes'],
  [{ ...economy, options: { rounds: '3' } }, 'options.rounds: this should be a number, without quotes'],
  [{ ...economy, options: { chart: [{ ...charts.flat[0], to: 7 }] } }, 'options.chart[0]: Unrecognized key: "to"'],
  [{ ...economy, moves: undefined }, 'moves: this is missing'],
  [{ ...cartel, options: { votes: 'plurality' } }, 'options: Unrecognized key: "votes"'],
  [{ ...cartel, seats: cartel.seats.slice(1) }, 'seats: there are 5, and the least is 6'],
  [{ ...cartel, seats: cartel.seats.with(2, { name: 'Ana', role: 'entrepreneur' }) }, 'seats: "Ana" has two seats'],
  [
    { ...cartel, seats: cartel.seats.with(2, { name: 'Cy', role: 'council' }) },
    'seats: a table of 6 has 2 in the cartel and 1 council',
  ],
  [{ ...cartel, moves: [{ do: 'deadline' }, { by: 'Ana', do: 'steal' }] }, 'moves[1].do:'],
  [{ ...cartel, moves: [{ by: 'Ana', do: 'vote' }] }, 'moves[0].target: "vote" needs the name of a target'],
  [{ ...economy, moves: [{ do: 'build' }] }, 'moves[0].by:'],
  [
    { ...economy, options: { chart: 'bumpy' } },
    'options.chart: expected "standard", "flat", "steep" or a list of bands',
  ],
  [{ ...economy, options: { chart: [{ from: 0, steal: 1 }] } }, 'options.chart[0].vandalise:'],
  [{ ...economy, economies: [{ equality: 'fair', seats: economy.economies[0].seats }] }, 'economies[0].equality:'],
])('malformed script %# is refused with its file and place', (content, place) => {
  const file = saved(content);
  expect(() => loadScript(file)).toThrow(`${file}: `);
  expect(() => loadScript(file)).toThrow(place);
});

const text = JSON.stringify(economy, null, 2).replaceAll('Bo', 'Bó');

test.each([
  ['a byte-order mark and Windows line ends', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['an accent typed in two ways', text.replace('Bó', 'Bo\u0301')],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['comments and a trailing comma', `// Tuesday's game\n${text.replace(/\n}$/, ',\n}')}`],
])('a script saved with %s settles the same', (_how, content) => {
  expect(settled(content).winners).toEqual(['Bó']);
});

test('when everyone has quit, rounds end only at their deadlines and nobody wins', () => {
  const quits = economy.economies[0].seats.map((by) => ({ by, do: 'quit' }));
  expect(settled({ ...economy, moves: quits }).winners).toBeNull();
  expect(settled({ ...economy, moves: [...quits, { do: 'deadline' }] }).winners).toEqual([]);
});

test('with several economies, the story says whose books are whose', async () => {
  const economies = ['ABCDE', 'VWXYZ'].map((names) => ({ seats: [...names] }));
  const { stdout } = await run(['replay', saved({ game: 'economy', economies, moves: [{ do: 'deadline' }] })]);
  expect(stdout).toMatch(/Round 1\n.*Economy 1.*\nA \d.*Economy 2.*\nV \d/s);
});

test('quits that end a game at night are told under that night, with no day after it', async () => {
  const moves = cartel.seats.filter(({ role }) => role === 'cartel').map(({ name }) => ({ by: name, do: 'quit' }));
  const { stdout } = await run(['replay', saved({ ...cartel, moves })]);
  expect(stdout).toMatch(new RegExp(`🌙 Night 1: ${moves[0].by} .*${moves[1].by} `));
  expect(stdout).not.toContain('Day 1');
});

test('a Windows code page changes no figure, and is named where it makes two names one', () => {
  const asRead = JSON.stringify(settled(text)).replaceAll('ó', '\ufffd');
  expect(JSON.stringify(settled(Buffer.from(text, 'latin1')))).toBe(asRead);
  expect(() => settled(Buffer.from(text.replaceAll('Ana', 'Bö'), 'latin1'))).toThrow('save the file as UTF-8');
});

test('a move by or on somebody with no seat is refused, and `expect` is never read', () => {
  const moves = [{ by: 'Zed', do: 'build' }, { by: 'Ana', do: 'steal', target: 'Zed' }, ...economy.moves];
  expect(settled({ ...economy, moves, expect: { winners: ['Ana'] } })).toMatchObject({
    refused: [0, 1],
    winners: ['Bo'],
  });
});
