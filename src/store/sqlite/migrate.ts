import { randomUUID } from 'node:crypto';
import Database from 'better-sqlite3';
import { APPLIED, type Applied, loadMigrations, type Migration, pendingMigrations } from '../migrations.js';
import { backUpAtOnce, backupName } from './backup.js';
import { createPrivate, makePrivate } from './files.js';
import { Scrubber } from './scrubber.js';

/** Prisma's own table, so that its command line agrees with us about what has been applied. */
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL,
  checksum TEXT NOT NULL,
  finished_at DATETIME,
  migration_name TEXT NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER UNSIGNED NOT NULL DEFAULT 0)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (?, ?, ?, current_timestamp, 1)`;

export function appliedTo(sqlite: Database.Database): Applied[] {
  const migrated = sqlite.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get();
  return migrated ? sqlite.prepare<[], Applied>(APPLIED).all() : [];
}

/** Applies every pending migration or none, after a backup. It also scrubs what a killed bot had no time to. */
export function migrateSqlite(file: string, all: Migration[] = loadMigrations('sqlite')): void {
  createPrivate(file);
  const sqlite = new Database(file);
  let scrubber: Scrubber | undefined;
  try {
    scrubber = new Scrubber(sqlite);
    sqlite.exec(HISTORY);
    const applied = appliedTo(sqlite);
    const pending = pendingMigrations(all, applied);
    if (!pending[0]) return;
    if (applied.length > 0) backUpAtOnce(file, backupName(file, `before-${pending[0].name}`));
    // An older release may have left the file open to others, and deleted data in it. This is done before the
    // migrations, so that a crash cannot skip it.
    makePrivate(file);
    sqlite.exec('VACUUM');

    // Prisma rebuilds a table by dropping it, which would cascade. The pragma is ignored inside a transaction.
    sqlite.pragma('foreign_keys = OFF');
    sqlite.transaction(() => {
      for (const { name, sql, checksum } of pending) {
        sqlite.exec(sql);
        sqlite.prepare(RECORD).run(randomUUID(), checksum, name);
      }
      if (sqlite.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a foreign key');
    })();
  } finally {
    (scrubber ?? sqlite).close();
  }
}
