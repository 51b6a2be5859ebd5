import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closePhase, placeMove } from '../../src/match/play/phases.js';
import { quit } from '../../src/match/play/seats/quitting.js';
import { seatSubstitute, substitute } from '../../src/match/play/seats/substitutes.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { seasonOf } from '../../src/reports/season.js';
import { typed } from '../../src/reports/sheets/csv.js';
import { exportOf } from '../../src/reports/sheets/export.js';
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
    setup: 'classic',
  });
  expect(
    rowsOf(files, 'cartel-votes.csv').map(({ player, revote, target }) => [player, revote, target].join()),
  ).toEqual(['Ana,0,Cy', 'Bo,0,Di', 'Ana,1,Di']);
});

const RELEASED = {
  players: 'seat,player,user,computer,start,final,if_all_built,if_all_gave,quit,won,benchmark,points',
  rounds:
    'round,seat,player,user,computer,action,missed,target_seat,target,amount,before,own,gifts,tax,lost,payout,after,change',
  'cartel-players': 'players,days,winner,seat,player,user,computer,role,left_day,left_how,inspections,won,points',
  'cartel-votes': 'day,revote,seat,player,user,computer,role,passed,target_seat,target,target_role',
};

test('new columns follow the released ones, which keep their names and order', async () => {
  const { files } = await exported([{}, tiedCartel]);
  for (const [name, own] of Object.entries(RELEASED)) {
    const shared = name.startsWith('cartel') ? '' : 'economy,equality,welfare,anonymous,sealed,';
    expect(Object.keys(rowsOf(files, `${name}.csv`)[0]).join()).toMatch(
      new RegExp(`^game,ended,season,week,${shared}${own},`),
    );
  }
});

const sub = { id: idOf('Sub'), name: 'Sub' };
const cells = (rows, columns: string) =>
  rows.map((row) =>
    columns
      .split(' ')
      .map((column) => row[column])
      .join(),
  );

/** Late in round 2 Ana quits, Bo is removed, Cy is replaced, and Di's seat goes to a computer. */
const dropOuts: Plan = {
  values: { rounds: 3, practice: true, early: false },
  choose: (seat) => (seat === 3 ? { do: 'good-deed' } : { do: 'build' }),
  late(draft, round) {
    if (round !== 2) return;
    quit(draft, 0);
    quit(draft, 1, 'removed');
    substitute(draft, 2, sub);
    seatSubstitute(draft, 3, newPlayer(null, 'Cog', 0));
  },
};

test('each round says whose it was, and each holder how and when they left', async () => {
  const { files } = await exported([dropOuts]);
  const ofSeat = (seat: string) =>
    cells(
      rowsOf(files, 'rounds.csv').filter((row) => row.seat === seat),
      'round player holder vacant holder_computer',
    );
  expect(ofSeat('1')).toEqual(['1,Ana,Ana,0,0', '2,Ana,,1,', '3,Ana,,1,']);
  expect(ofSeat('3')).toEqual(['1,Sub,Cy,0,0', '2,Sub,Cy,0,0', '3,Sub,Sub,0,0']);
  expect(ofSeat('4')).toEqual(['1,Cog 🤖,Di,0,0', '2,Cog 🤖,Di,0,0', '3,Cog 🤖,Cog 🤖,0,1']);
  expect(cells(rowsOf(files, 'players.csv'), 'player quit substitute exit exit_round')).toEqual([
    'Ana,1,0,quit,2',
    'Bo,1,0,removed,2',
    'Sub,0,1,stayed,',
    'Cog 🤖,0,1,stayed,',
    'Ed,0,0,stayed,',
  ]);
  expect(
    cells(rowsOf(files, 'holders.csv'), 'seat holder holder_user joined_round exit exit_round').slice(2, 4),
  ).toEqual([`3,Cy,u${idOf('Cy')},,replaced,2`, `3,Sub,u${sub.id},2,stayed,`]);
  // Di's two count, and neither the computer's nor the practice round's.
  expect(rowsOf(files, 'economies.csv')).toMatchObject([{ good_deed: '2', build: '8' }]);
});

test('a vote is its caster’s, though the seat changed hands before the ballot closed', async () => {
  const late = (draft, day) => day === 1 && draft.match.phase.kind === 'revote' && substitute(draft, 0, sub);
  const { files } = await exported([{ ...tiedCartel, late }]);
  expect(cells(rowsOf(files, 'cartel-votes.csv'), 'player holder revote')).toEqual([
    'Sub,Ana,0',
    'Bo,Bo,0',
    'Sub,Ana,1',
  ]);
});

test('where f573041 kept no holder or reason, the cells are empty and name nobody else', async () => {
  const runtime = await openRuntime();
  const match = await play(runtime, dropOuts);
  const seats = match.seats.map(({ exit: _, joined: __, ...seat }) => seat);
  const games = [{ ...match, seats, formerHolders: [] }];
  const { files } = await exportOf(runtime.store, { games, dialect: 'commas', language: 'en' });
  const third = (name: string) => rowsOf(files, name).filter(({ seat }) => seat === '3');
  expect(cells(third('rounds.csv'), 'holder vacant')).toEqual([',', ',', 'Sub,0']);
  expect(cells(third('holders.csv'), 'holder substitute exit')).toEqual([',,', 'Sub,1,stayed']);
  expect(cells(rowsOf(files, 'players.csv'), 'quit exit').slice(0, 3)).toEqual(['1,', '1,', '0,stayed']);
});

test('the manual explains every column of every file', async () => {
  const manual = readFileSync('docs/results.md', 'utf8');
  const { files } = await exported([{}, tiedCartel]);
  expect(files).toHaveLength(8);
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
  expect(files.map(({ name }) => name)).toEqual([
    'season.csv',
    'players.csv',
    'economies.csv',
    'treasury.csv',
    'holders.csv',
  ]);
  expect(card.lines.join()).toContain('`rounds.csv` is too large');
});
