import { copyFileSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY } from '../../src/lib/time/units.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { backUpDaily, backupName } from '../../src/store/sqlite/backup.js';
import { migrateSqlite } from '../../src/store/sqlite/migrate.js';
import { restore } from '../../src/store/sqlite/restore.js';
import { isDamage } from '../../src/store/sqlite/soundness.js';
import { scratchFolder, scratchSqlite } from '../support/scratch.js';
import { startEconomy } from '../support/tables.js';
import { run } from '../support/terminal.js';
import { openWorld } from '../support/world.js';

test('a backup made while the bot runs is restored once it has stopped, and the game goes on from there', async () => {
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

  const restoreIt = () => run(['restore', copy], { DATABASE_URL: world.databaseUrl });
  expect(await restoreIt()).toMatchObject({ code: 1, stderr: expect.stringContaining('stop that one first') });
  await world.down();
  expect(await restoreIt()).toMatchObject({ code: 0, stdout: expect.stringMatching(/kept as .*test-replaced-/) });
  expect(readdirSync(dirname(copy))).toEqual(['copy.db']);
  // The backup knows nothing of what was sent after it.
  for (const { messages } of [world.channel, ...table.people.map(({ dm }) => dm)])
    for (const message of messages) world.beyondReach.add(message);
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

/** A database with one person in it, whose id tells it from others. */
function holding(id, file = join(scratchFolder(), 'games.db')) {
  migrateSqlite(file);
  new Database(file).exec(`INSERT INTO Person (id, createdAt) VALUES ('${id}', 0)`).close();
  return file;
}

function peopleIn(file) {
  const sqlite = new Database(file);
  const ids = sqlite.prepare('SELECT id FROM Person').pluck().all();
  sqlite.close();
  return ids;
}

const overwrite = (file, change) => writeFileSync(file, change(readFileSync(file)));

const damages = {
  'a page overwritten': (bytes) => bytes.fill(7, bytes.length - 4096),
  'its header overwritten': (bytes) => bytes.fill(7, 0, 100),
  'its end cut off': (bytes) => bytes.subarray(0, 20_000),
  'a row that its index does not know': (bytes) =>
    bytes.fill('X', bytes.indexOf('somebody'), bytes.indexOf('somebody') + 1),
};

test.each(Object.keys(damages))('a database with %s replaces no backup, and is not restored', async (damage) => {
  const file = holding('somebody');
  const backups = () => readdirSync(join(dirname(file), 'backups'));
  await backUpDaily(file, Date.UTC(2030, 0, 1));
  for (let day = 2; day <= 7; day++) writeFileSync(backupName(file, `daily-2030-01-0${day}`), '');
  const good = backups();
  overwrite(file, damages[damage]);
  await expect(backUpDaily(file, Date.UTC(2030, 0, 8))).rejects.toSatisfy(isDamage);
  expect(backups()).toEqual(good);

  const sound = holding('Ana');
  expect(() => restore(sound, file, 0)).toThrow('is damaged or is not a database, so choose another backup');
  expect([peopleIn(sound), readdirSync(dirname(sound))]).toEqual([['Ana'], ['games.db', 'games.db.lock']]);

  const broken = readFileSync(file);
  const kept = restore(file, backupName(file, 'daily-2030-01-01'), 0);
  expect([peopleIn(file), readFileSync(kept).equals(broken)]).toEqual([['somebody'], true]);
});

test('the running bot says that its database is damaged, and goes on', async () => {
  const file = holding('somebody');
  overwrite(file, damages['a row that its index does not know']);
  const world = await openWorld({ databaseUrl: file });
  world.errorsExpected = true;
  await world.discord.until(() => world.logs.some((line) => line.includes('run invisible-hand restore')));
  expect(readdirSync(join(dirname(file), 'backups'))).toEqual([]);
  expect((await world.command(world.person('Ana'), 'help')).text).toContain('Getting started');
});

test('files that only look like daily backups take no backup’s place', async () => {
  const file = holding('Ana');
  await backUpDaily(file, Date.UTC(2030, 0, 1));
  for (let day = 2; day <= 9; day++) {
    const [past, future] = ['2030', '2099'].map((year) => backupName(file, `daily-${year}-01-0${day}`));
    for (const name of [`${past}-wal`, `${past}.gz`, `${past}.partial`, future]) writeFileSync(name, '');
  }
  await backUpDaily(file, Date.UTC(2030, 0, 10));
  const left = readdirSync(join(dirname(file), 'backups'));
  expect(left.filter((name) => /2030.*(db|partial)$/.test(name))).toEqual([
    'games-daily-2030-01-01.db',
    'games-daily-2030-01-10.db',
  ]);
});

test('what a killed bot left in its -wal is kept, can be restored in turn, and does not leak into the backup', () => {
  const source = holding('Ana');
  const running = new Database(source).exec("INSERT INTO Person (id, createdAt) VALUES ('Bo', 0)");
  const file = join(scratchFolder(), 'games.db');
  for (const ending of ['', '-wal', '-shm']) copyFileSync(source + ending, file + ending);
  running.close();

  const kept = restore(file, holding('Cy'), 0);
  expect(peopleIn(file)).toEqual(['Cy']);
  restore(file, kept, 1);
  expect(peopleIn(file)).toEqual(['Ana', 'Bo']);
});

test('a backup is restored on a new machine, and through a link', () => {
  const file = join(scratchFolder(), 'data', 'games.db');
  expect(restore(file, holding('Ana'), 0)).toBeNull();
  const link = join(scratchFolder(), 'link.db');
  symlinkSync(file, link);
  restore(link, holding('Bo'), 0);
  expect([peopleIn(file), lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o077]).toEqual([['Bo'], true, 0]);
});

test.each([
  ['an empty file', (file) => writeFileSync(file, ''), 'is not a backup of this bot'],
  [
    'another program’s database',
    (file) => new Database(file).exec('DROP TABLE _prisma_migrations').close(),
    'is not a backup of this bot',
  ],
  [
    'a newer release’s',
    (file) =>
      new Database(file)
        .exec(
          "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999_later', 1)",
        )
        .close(),
    'upgrade the bot',
  ],
])('%s is not restored', (_, spoil, refusal) => {
  const [file, backup] = [holding('Ana'), holding('Bo')];
  spoil(backup);
  expect(() => restore(file, backup, 0)).toThrow(refusal);
  expect(() => restore(file, file, 0)).toThrow('is the database itself');
  expect(peopleIn(file)).toEqual(['Ana']);
});
