import Database from 'better-sqlite3';
import { Failure } from '../../lib/failure.js';
import { PrismaClient } from '../generated/sqlite/client.js';
import { sqliteFile } from '../opening/address.js';
import { keepQueryCompilerSmall } from '../opening/query-compiler.js';
import { type Store, transactionOptions } from '../store.js';
import { checkAccess } from './access.js';
import { createPrivate } from './files.js';
import { migrateSqlite } from './migrate.js';
import { SafeSqlite } from './safe-adapter.js';
import { isDamage } from './soundness.js';

/** An operating-system lock on a side file, which even SIGKILL gives up. */
export function claim(file: string): Database.Database {
  let lock: Database.Database | undefined;
  try {
    checkAccess(file);
    createPrivate(`${file}.lock`);
    lock = new Database(`${file}.lock`, { timeout: 0 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    throw explainSqlite(error, file);
  }
}

/** Version 12 could not be compiled, or Node has been upgraded since it was. */
function lacksDriver(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return 'tries' in error || ('code' in error && ['ERR_DLOPEN_FAILED', 'MODULE_NOT_FOUND'].includes(`${error.code}`));
}

export function explainSqlite(error: unknown, file: string): unknown {
  if (lacksDriver(error)) {
    return new Failure(
      `SQLite’s driver is not built for Node ${process.version}, so use a current update of Node 22 or later on a 64-bit system, or install the bot again with Python, make and a C++ compiler at hand.`,
    );
  }
  if (error instanceof Failure || !(error instanceof Error) || !('code' in error)) return error;
  if (error.code === 'SQLITE_BUSY')
    return new Failure(`Another copy of the bot is using ${file}, so stop that one first.`);
  if (isDamage(error)) {
    return new Failure(
      `${file} is damaged or is not a database, so restore a backup with invisible-hand restore FILE, or change DATABASE_URL.`,
      { cause: error },
    );
  }
  return new Failure(`The database ${file} cannot be opened (${error.code}), so check DATABASE_URL and the disk.`);
}

/** Neither claims the file nor migrates it. */
export function connectSqlite(file: string): Store {
  keepQueryCompilerSmall();
  const adapter = new SafeSqlite({ url: file });
  const db = new PrismaClient({ adapter, transactionOptions });
  return {
    db,
    file,
    lost: new Promise(() => {}),
    transaction: (work) => db.$transaction((tx) => work({ db: tx, sql: adapter.plainSql() })),
    scrub: () => adapter.scrub(),
    close: () => db.$disconnect(),
  };
}

export function openSqlite(url: string): Store {
  const file = sqliteFile(url);
  const lock = claim(file);
  try {
    migrateSqlite(file);
  } catch (error) {
    lock.close();
    throw explainSqlite(error, file);
  }
  const store = connectSqlite(file);
  return { ...store, close: () => store.close().finally(() => lock.close()) };
}
