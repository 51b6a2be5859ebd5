import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sqliteDiff } from '../../scripts/schema-diff.mjs';
import { migrateSqlite } from '../../src/store/sqlite/migrate.js';
import { scratchFolder } from '../support/scratch.js';

const migration = (name, sql) => ({ name, sql, checksum: sql });
const first = migration(
  '0001_first',
  `CREATE TABLE Parent (id TEXT PRIMARY KEY); CREATE TABLE Child (parent TEXT REFERENCES Parent ON DELETE CASCADE);
   INSERT INTO Parent VALUES ('p'); INSERT INTO Child VALUES ('p');`,
);
const rebuild = migration(
  '0002_rebuild',
  `CREATE TABLE Wider (id TEXT PRIMARY KEY, more TEXT); INSERT INTO Wider SELECT id, NULL FROM Parent;
   DROP TABLE Parent; ALTER TABLE Wider RENAME TO Parent;`,
);

function migrated(...all) {
  const folder = scratchFolder();
  const file = join(folder, 'games.db');
  migrateSqlite(file, all.length > 0 ? all : undefined);
  return { folder, file };
}

function rows(file, table) {
  const sqlite = new Database(file);
  const found = sqlite.prepare(`SELECT * FROM ${table}`).all();
  sqlite.close();
  return found;
}

test('the migrations add up to the schema', async () => {
  expect(await sqliteDiff(migrated().file)).toBe('');
});

test('a table rebuild keeps its children, and a backup is made first', () => {
  const { folder, file } = migrated(first);
  migrateSqlite(file, [first, rebuild]);
  expect(rows(file, 'Child')).toEqual([{ parent: 'p' }]);
  expect(readdirSync(join(folder, 'backups'))).toEqual(['games-before-0002_rebuild.db']);
  expect(rows(join(folder, 'backups/games-before-0002_rebuild.db'), 'Parent')).toEqual([{ id: 'p' }]);
});

test('a migration that fails changes nothing', () => {
  const { file } = migrated(first);
  expect(() => migrateSqlite(file, [first, rebuild, migration('0003_bad', 'NONSENSE')])).toThrow('syntax error');
  expect(rows(file, 'Parent')).toEqual([{ id: 'p' }]);
});

test('a database from a newer release, or an edited migration, is refused', () => {
  const { file } = migrated(first, rebuild);
  expect(() => migrateSqlite(file, [first])).toThrow('written by a newer release');
  expect(() => migrateSqlite(file, [{ ...first, checksum: 'other' }, rebuild])).toThrow(
    'has changed since it was applied',
  );
});
