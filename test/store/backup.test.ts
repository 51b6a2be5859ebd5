import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY } from '../../src/lib/time/units.js';
import { backUpDaily } from '../../src/store/backup.js';
import { migrateSqlite } from '../../src/store/migrate-sqlite.js';
import { sqliteFile } from '../../src/store/sqlite.js';
import { scratchFolder, scratchSqlite } from '../support/scratch.js';
import { startEconomy } from '../support/tables.js';
import { run } from '../support/terminal.js';
import { openWorld } from '../support/world.js';

test('a backup made while the bot runs restores as the manual says, and the game goes on from there', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  const table = await startEconomy(world, world.people(5), { rounds: 2 });
  const [ana, bo] = table.people;
  await table.press(ana, 'Steal', 'Bo');
  const copy = join(scratchFolder(), 'copy.db');
  const backUp = () => run(['backup', copy], { DATABASE_URL: world.databaseUrl });
  expect((await backUp()).code).toBe(0);
  expect(await backUp()).toMatchObject({ code: 1, stderr: expect.stringContaining('already exists') });
  expect([statSync(copy).mode & 0o077, readdirSync(dirname(copy))]).toEqual([0, ['copy.db']]);
  await table.press(bo, 'Good deed');
  await table.timeUp();
  await world.write(bo, 'vandalise Ed');

  await world.down();
  const file = sqliteFile(world.databaseUrl);
  for (const ending of ['', '-wal', '-shm']) rmSync(file + ending, { force: true });
  copyFileSync(copy, file);
  await world.restart(DAY);

  expect(textOf(await table.panel(bo))).not.toContain('Saved');
  expect(textOf(bo.dm.messages.at(-1))).toContain('That was for Round 2');
  await table.timeUp();
  await table.timeUp();
  expect(table.last()).toContain('🏆 **Ana** wins with 21 tokens');
});

test('the running bot makes the day’s backup', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  await world.down();
  expect(readdirSync(join(dirname(sqliteFile(world.databaseUrl)), 'backups'))).toEqual(['test-daily-2030-01-07.db']);
});

test('one backup a day is kept for a week', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'games.db');
  migrateSqlite(file);
  for (let half = 0; half < 20; half++) await backUpDaily(file, Date.UTC(2030, 0, 1, 12 * half));
  expect(readdirSync(join(folder, 'backups'))).toEqual(
    [4, 5, 6, 7, 8, 9, 10].map((day) => `games-daily-2030-01-${String(day).padStart(2, '0')}.db`),
  );
});

test('a damaged database is not called saved, and a fault in another setting does not get in the way', async () => {
  const file = join(scratchFolder(), 'games.db');
  migrateSqlite(file);
  writeFileSync(file, readFileSync(file).fill(7, 8192, 12_288));
  expect(await run(['backup', 'copy.db'], { DATABASE_URL: file, LOG_LEVEL: 'loud' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is damaged'),
  });
});

test('with no database, backup says where it looked', async () => {
  expect(await run(['backup', 'copy.db'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no database at'),
  });
});
