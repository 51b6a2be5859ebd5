import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { Failure } from '../lib/failure.js';
import { PrismaClient } from './generated/sqlite/client.js';
import { migrateSqlite } from './migrate-sqlite.js';
import { SafeSqlite } from './safe-sqlite.js';
import { type Store, transactionOptions } from './store.js';

/** Prisma's guides add options such as `?connection_limit=1`, which are no part of the name. */
export function sqliteFile(url: string): string {
  const path = url.replace(/^file:|\?\w+=.*$/gi, '');
  return resolve(path.replace(/^~(?=[\\/])/, () => homedir()));
}

/** An operating-system lock on a side file, which even SIGKILL gives up. */
function claim(file: string): Database.Database {
  const lock = new Database(`${file}.lock`, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw error;
  }
}

export function explainSqlite(error: unknown, file: string): unknown {
  if (error instanceof Failure || !(error instanceof Error) || !('code' in error)) return error;
  if (error.code === 'SQLITE_BUSY')
    return new Failure(`Another copy of the bot is using ${file}, so stop that one first.`);
  if (error.code === 'SQLITE_NOTADB' || error.code === 'SQLITE_CORRUPT') {
    return new Failure(`${file} is damaged or is not a database, so restore a backup or change DATABASE_URL.`);
  }
  return new Failure(`The database ${file} cannot be opened (${error.code}), so check DATABASE_URL and the disk.`);
}

/** Neither claims the file nor migrates it. */
export function connectSqlite(file: string): Store {
  const db = new PrismaClient({ adapter: new SafeSqlite({ url: file }), transactionOptions });
  return { db, file, lost: new Promise(() => {}), close: () => db.$disconnect() };
}

export function openSqlite(url: string): Store {
  const file = sqliteFile(url);
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    lock = claim(file);
    migrateSqlite(file);
  } catch (error) {
    lock?.close();
    throw explainSqlite(error, file);
  }
  const store = connectSqlite(file);
  return { ...store, close: () => store.close().finally(() => lock.close()) };
}
