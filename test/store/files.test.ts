import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { range } from '../../src/lib/lists.js';
import { DAY } from '../../src/lib/time/units.js';
import { ErasureRecord } from '../../src/store/erasures/record.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { backUp, backUpDaily, backupName, dailyName } from '../../src/store/sqlite/backup.js';
import { expireBackups } from '../../src/store/sqlite/expiry.js';
import { migrateSqlite } from '../../src/store/sqlite/migrate.js';
import { openSqlite } from '../../src/store/sqlite/open.js';
import { restore } from '../../src/store/sqlite/restore.js';
import { Scrubber } from '../../src/store/sqlite/scrubber.js';
import { checkSound, isDamage } from '../../src/store/sqlite/soundness.js';
import { filesHolding, filesIn } from '../support/bytes.js';
import { scratchSqlite } from '../support/scratch.js';

function place() {
  const file = sqliteFile(scratchSqlite());
  return { file, folder: dirname(file) };
}

function opened(file) {
  const store = openSqlite(file);
  onTestFinished(() => store.close());
  return store;
}

async function addAndDelete({ db }, id) {
  await db.person.create({ data: { id, createdAt: 0 } });
  await db.person.delete({ where: { id } });
}

/** The files as a kill would leave them, in a folder of their own. */
function killed(running) {
  const left = place();
  for (const ending of ['', '-wal', '-shm']) copyFileSync(running + ending, left.file + ending);
  return left;
}

/** As an older release left it: readable by all, and with a deleted row that fills several pages. */
function olderRelease() {
  const left = place();
  copyFileSync('test/fixtures/format-2-schema-2.db', left.file);
  writeFileSync(`${left.file}.lock`, '');
  for (const ending of ['', '.lock']) chmodSync(left.file + ending, 0o644);
  const sqlite = new Database(left.file);
  sqlite.prepare("INSERT INTO Person (id, createdAt, readUpTo) VALUES ('1', 0, ?)").run('Zebedee '.repeat(20_000));
  sqlite.exec("DELETE FROM Person WHERE id = '1'").close();
  expect(filesHolding(left.folder, 'Zebedee')).toEqual(['test.db']);
  return left;
}

describe('deleted data', () => {
  const settingAlone = (sqlite) => {
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON');
    return { afterCommit() {}, scrub: () => sqlite.pragma('wal_checkpoint(TRUNCATE)'), close: () => sqlite.close() };
  };

  // SQLite's own setting is run too, to show that this test can see what it leaves.
  test.each([
    { name: 'the scrubber', open: (sqlite) => new Scrubber(sqlite), clean: true },
    { name: 'secure_delete alone', open: settingAlone, clean: false },
  ])('of 1,000 people among 3,000 is all gone with $name: $clean', ({ open, clean }) => {
    const { file } = place();
    const sqlite = new Database(file);
    const scrubber = open(sqlite);
    sqlite.exec(
      'CREATE TABLE Seat (game, person, PRIMARY KEY (game, person)); CREATE INDEX own ON Seat (person, game)',
    );
    const [seat, unseat] = ['INSERT OR IGNORE INTO Seat VALUES (?, ?)', 'DELETE FROM Seat WHERE person = ?'].map(
      (sql) => sqlite.prepare(sql),
    );
    const rows = () => sqlite.prepare('SELECT * FROM Seat ORDER BY 1, 2').raw().all();
    const named = (number) => `${number % 3 ? 'Stays' : 'Goes'}-${number}`;
    const random = seeded(1);
    let longestLog = 0;
    const commit = (work) => {
      sqlite.transaction(work)();
      scrubber.afterCommit();
      longestLog = Math.max(longestLog, statSync(`${file}-wal`).size);
    };
    for (const _ of range(100)) {
      commit(() => {
        for (const game of range(20).map(() => `${random(1e9)}`))
          for (const _ of range(10)) seat.run(game, named(random(3000)));
      });
    }
    const staying = rows().filter(([, person]) => person.startsWith('Stays'));
    for (const number of range(1000)) commit(() => unseat.run(named(3 * number)));
    scrubber.scrub();
    commit(() => sqlite.exec('UPDATE Seat SET person = person'));

    expect(filesHolding(dirname(file), 'Goes-').length === 0).toBe(clean);
    expect(longestLog).toBeLessThan(6_000_000);
    sqlite.pragma('shrink_memory');
    expect(JSON.stringify(rows())).toBe(JSON.stringify(staying));
    scrubber.close();
    checkSound(file);
  });

  test('waits for a reader without holding up a write, and is in no backup made meanwhile', async () => {
    const { file, folder } = place();
    const store = opened(file);
    const reader = new Database(file, { readonly: true });
    reader.exec('BEGIN; SELECT count(*) FROM Person');
    await addAndDelete(store, 'Zebedee');
    expect(await store.scrub()).toBe(false);
    await store.db.person.create({ data: { id: 'Ana', createdAt: 0 } });
    await backUp(file, join(folder, 'copy.db'));
    expect(filesHolding(folder, 'Zebedee')).toEqual(['test.db-wal']);
    reader.close();
    expect(await store.scrub()).toBe(true);
    expect([filesHolding(folder, 'Zebedee'), filesHolding(folder, 'Ana')]).toEqual([[], ['copy.db', 'test.db']]);
  });

  test('that a killed bot left is gone after the next start, and is not kept by a restore', async () => {
    const running = place().file;
    await addAndDelete(opened(running), 'Zebedee');
    const [restarted, restored] = [killed(running), killed(running)];
    expect(filesHolding(restarted.folder, 'Zebedee')).toEqual(['test.db-wal']);
    opened(restarted.file);
    expect(filesHolding(restarted.folder, 'Zebedee')).toEqual([]);
    restore(restored.file, 'test/fixtures/format-2-schema-2.db', 0);
    expect(filesHolding(restored.folder, 'Zebedee')).toEqual([]);
  });

  test('leaves no copy behind in a database that was restored', async () => {
    const [source, { file, folder }] = [place(), place()];
    const people = range(3000).map((number) => ({ id: `${number % 9 ? 'Stays' : 'Goes'}-${number}`, createdAt: 0 }));
    await opened(source.file).db.person.createMany({ data: people });
    await backUp(source.file, join(source.folder, 'copy.db'));
    restore(file, join(source.folder, 'copy.db'), 0);
    const store = opened(file);
    const bytes = readFileSync(file, 'latin1');
    // Once in its table, and once in the index.
    expect(bytes.match(/Stays-|Goes-/g)).toHaveLength(2 * people.length);
    await store.db.person.deleteMany({ where: { id: { startsWith: 'Goes' } } });
    await store.scrub();
    expect(filesHolding(folder, 'Goes-')).toEqual([]);
    checkSound(file);
  });

  test('that an older release left is in no new backup, and is cleaned out by the upgrade', async () => {
    const { file, folder } = olderRelease();
    await backUp(file, join(folder, 'copy.db'));
    opened(file);
    expect(filesHolding(folder, 'Zebedee')).toEqual([]);
    expect(filesHolding(folder, 'Stay calm')).toEqual([expect.stringContaining('before-0003'), 'copy.db', 'test.db']);
  });
});

describe('only the owner can read', () => {
  const openToOthers = (folder) => filesIn(folder).filter((name) => statSync(join(folder, name)).mode & 0o077);

  function laxUmask() {
    const before = process.umask(0);
    onTestFinished(() => void process.umask(before));
  }

  test('any file that the bot makes, even while it is being made', async () => {
    laxUmask();
    const { file, folder } = place();
    restore(file, olderRelease().file, 0);
    restore(file, olderRelease().file, 1);
    const fresh = join(folder, 'fresh.db');
    for (const each of [file, fresh]) await addAndDelete(opened(each), 'Ana');
    new ErasureRecord(file).add({ id: 'a', at: 0, userId: '1' });
    await expireBackups(file, 0);
    const backingUp = backUpDaily(file, 0);
    expect(openToOthers(folder)).toEqual([]);
    await backingUp;
    expect(filesIn(folder).join()).toMatch(/before.*daily.*replaced.*fresh.db-shm.*-wal.*lock.*erasures/);
    expect(openToOthers(folder)).toEqual([]);
  });

  test('a database that is made through a link', async () => {
    laxUmask();
    const { file, folder } = place();
    const link = place().file;
    symlinkSync(file, link);
    const store = opened(link);
    await addAndDelete(store, 'Zebedee');
    await store.scrub();
    expect(filesIn(folder)).toEqual(['test.db', 'test.db-shm', 'test.db-wal']);
    expect([openToOthers(folder), filesHolding(folder, 'Zebedee')]).toEqual([[], []]);
  });

  test('what an older release made, once it is upgraded', async () => {
    const { file, folder } = olderRelease();
    await addAndDelete(opened(file), 'Ana');
    expect(openToOthers(folder)).toEqual([]);
  });
});

describe('a backup made before a migration or a restore', () => {
  const START = Date.UTC(2030, 0, 1);

  function withBackups(...labels) {
    const { file, folder } = place();
    migrateSqlite(file);
    mkdirSync(join(folder, 'backups'));
    const backups = labels.map((label) => backupName(file, label));
    for (const backup of backups) {
      writeFileSync(backup, '');
      utimesSync(backup, 1000, 1000);
    }
    const onDay = async (day) => {
      await backUpDaily(file, START + day * DAY);
      await expireBackups(file, START + day * DAY);
      return backups.map(existsSync);
    };
    return { file, backups, onDay };
  }

  test('goes 30 days after the bot first sees it, however old it is, unless it has been renamed', async () => {
    const { file, backups, onDay } = withBackups(
      'before-0002_tables',
      'replaced-2020-01-01T10-00-00-000Z',
      'before-0003_messages',
      'before-the-move',
    );
    writeFileSync(`${backups[1]}-wal`, '');
    expect(await onDay(0)).toEqual([true, true, true, true]);
    writeFileSync(backups[2], 'made again');
    const kept = restore(file, dailyName(file, START), START);
    expect(await onDay(29.9)).toEqual([true, true, true, true]);
    expect(await onDay(30)).toEqual([false, false, true, true]);
    expect([existsSync(`${backups[1]}-wal`), existsSync(kept)]).toEqual([false, true]);
    expect([await onDay(60), existsSync(kept)]).toEqual([[false, false, false, true], false]);
  });

  test('stays while there is no newer backup that is sound', async () => {
    const { file, backups, onDay } = withBackups('before-0002_tables');
    await onDay(0);
    await expireBackups(file, START + 40 * DAY);
    writeFileSync(dailyName(file, START + 41 * DAY), readFileSync(file).fill(7, 4096));
    await expect(onDay(41)).rejects.toSatisfy(isDamage);
    expect(existsSync(backups[0])).toBe(true);
    expect(await onDay(42)).toEqual([false]);
  });
});
