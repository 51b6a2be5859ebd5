import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closePhase, placeMove } from '../../src/match/play/phases.js';
import { typed } from '../../src/reports/sheets/csv.js';
import { exportOf } from '../../src/reports/sheets/export.js';
import { seasonOf } from '../../src/reports/standings.js';
import { atRandom, clubWeek, crowd, FIVE, GUILD, idOf, openRuntime, type Plan, play, rowsOf } from './games.js';

/** Cy and Di tie on the first day, and Ana alone votes again. */
const tiedCartel: Plan = {
  kind: 'cartel',
  names: [...FIVE, 'Flo'],
  meddle(draft) {
    closePhase(draft, false);
    placeMove(draft, 0, { do: 'vote', target: 2 });
    placeMove(draft, 1, { do: 'vote', target: 3 });
    closePhase(draft, false);
    closePhase(draft, false);
    placeMove(draft, 0, { do: 'vote', target: 3 });
  },
};

async function exported(plans: Plan[], request = {}) {
  const runtime = await openRuntime();
  for (const [index, plan] of plans.entries()) await play(runtime, { ...plan, club: clubWeek(index + 1) });
  const season = await seasonOf(runtime.store, GUILD, 'term');
  return exportOf(runtime.store, { games: season.games, season, dialect: 'commas', language: 'en', ...request });
}

test('names and ids stay text, accents survive and negative numbers stay numbers', async () => {
  const names = ['=1+1', 'Līga "Ž", 李', '-2', '007', 'a;@b', '8-12', 'NA', 'Ee'];
  const { files } = await exported([
    {
      id: '12e456789012',
      names,
      values: { rounds: 1 },
      choose: (seat) => (seat === 1 ? { do: 'steal', target: 0 } : null),
    },
  ]);
  const rows = rowsOf(files, 'rounds.csv');
  const shown = ["'=1+1", 'Līga "Ž", 李', "'-2", "'007", "a;'@b", "'8-12", "'NA", 'Ee'];
  expect(rows.map(({ player }) => player)).toEqual(shown);
  expect(rows[0]).toMatchObject({ game: 'g12e456789012', user: `u${idOf('=1+1')}`, change: '-3', missed: '1' });
  expect(rows[1]).toMatchObject({ target: "'=1+1", target_seat: '1', ended: '2030-01-07' });
  for (const { data } of files) expect(data.toString()).toMatch(/^\ufeff\w+,[^\n]*\r\n/);
  expect(rowsOf(files, 'season.csv').map(({ player }) => player)).toContain("'=1+1");
});

test('a name that a spreadsheet would turn into a date or a time stays text, and others are left alone', () => {
  const dates = ['May 5', 'Jan-1', 'SEPT2', '1 pm', '5. maijs', '1e5', '2030-01-07T12:00'];
  expect(dates.map(typed)).toEqual(dates.map((name) => `'${name}`));
  const names = ['May', 'Mark 2', 'Janis99', 'Ee'];
  expect(names.map(typed)).toEqual(names);
});

test('semicolons come with decimal commas', async () => {
  const { files } = await exported([{ names: crowd(6), values: { equality: 'very-divided' } }], {
    dialect: 'semicolons',
  });
  expect(rowsOf(files, 'economies.csv', ';')[0].start_gini).toBe('0,35');
});

test('Cartel has its roles, departures and votes', async () => {
  const { files } = await exported([tiedCartel]);
  expect(rowsOf(files, 'cartel-players.csv')[3]).toMatchObject({
    player: 'Di',
    role: 'entrepreneur',
    left_day: '1',
    left_how: 'vote',
  });
  expect(
    rowsOf(files, 'cartel-votes.csv').map(({ player, revote, target }) => [player, revote, target].join()),
  ).toEqual(['Ana,0,Cy', 'Bo,0,Di', 'Ana,1,Di']);
});

test('the manual explains every column of every file', async () => {
  const manual = readFileSync('docs/results.md', 'utf8');
  const { files } = await exported([{}, tiedCartel]);
  expect(files).toHaveLength(7);
  for (const { name } of files) {
    for (const term of [name, ...Object.keys(rowsOf(files, name)[0])]) expect(manual).toContain(`\`${term}\``);
  }
});

test('a season’s games share one header, and a file too large to send is left out with a word', async () => {
  const years = [1, 2, 3].map((seed) => ({ names: crowd(25), choose: atRandom(seed) }));
  const rounds = rowsOf((await exported(years)).files, 'rounds.csv');
  expect(rounds).toHaveLength(750);
  expect(new Set(rounds.map(({ week }) => week))).toEqual(new Set(['1', '2', '3']));
  const { card, files } = await exported(years, { mostFileBytes: 30_000 });
  expect(files.map(({ name }) => name)).toEqual(['season.csv', 'players.csv', 'economies.csv', 'treasury.csv']);
  expect(card.lines.join()).toContain('`rounds.csv` is too large');
});
