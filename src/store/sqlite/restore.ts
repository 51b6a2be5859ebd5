import {
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Failure } from '../../lib/failure.js';
import { loadMigrations, pendingMigrations } from '../migrations.js';
import { checkReadable } from './access.js';
import { backUpAtOnce, backupName } from './backup.js';
import { createPrivate, discard, prepare, publish } from './files.js';
import { appliedTo } from './migrate.js';
import { claim } from './open.js';
import { checkSound, isDamage } from './soundness.js';

/** `copyFile` would give the copy its source's mode, which may let others read it. */
function copyPrivately(from: string, to: string): void {
  createPrivate(to);
  const [source, copy, chunk] = [openSync(from, 'r'), openSync(to, 'w'), Buffer.alloc(1024 * 1024)];
  try {
    for (let read = readSync(source, chunk); read > 0; read = readSync(source, chunk))
      writeFileSync(copy, chunk.subarray(0, read));
    fsyncSync(copy);
  } finally {
    closeSync(source);
    closeSync(copy);
  }
}

/** Byte for byte, since SQLite cannot read a damaged file. The last commits of a killed bot are only in its -wal. */
function copyWhole(from: string, to: string): void {
  for (const ending of ['', '-wal']) if (existsSync(from + ending)) copyPrivately(from + ending, to + ending);
}

/** Checks the copy that will be used, and folds it into one file. The backup itself is never opened. */
function checkCopy(copy: string, backup: string): void {
  const sqlite = new Database(copy);
  try {
    sqlite.pragma('journal_mode = DELETE');
    checkSound(copy);
    const applied = appliedTo(sqlite);
    const all = loadMigrations('sqlite');
    if (!applied.some(({ migration_name }) => migration_name === all[0]?.name)) {
      throw new Failure(`${backup} is not a backup of this bot, so choose another file.`);
    }
    pendingMigrations(all, applied);
  } catch (error) {
    throw isDamage(error) ? new Failure(`${backup} is damaged or is not a database, so choose another backup.`) : error;
  } finally {
    sqlite.close();
  }
}

/** If the database is sound, a proper backup takes the place of the bytes, which may hold deleted data. */
function keep(file: string, keepAs: string): void {
  copyWhole(file, keepAs);
  // An empty file passes for sound, although its -wal may hold all that is left.
  if (statSync(file).size === 0) return;
  try {
    checkSound(file);
    backUpAtOnce(file, keepAs);
  } catch (error) {
    if (!existsSync(keepAs)) throw error;
  }
}

function replace(file: string, backup: string, keepAs: string): string | null {
  const before = statSync(file, { throwIfNoEntry: false });
  // A database that is a link stays one.
  const real = before ? realpathSync(file) : file;
  if (real === realpathSync(backup)) throw new Failure(`${backup} is the database itself, so name a backup of it.`);
  checkReadable(backup);
  const partial = prepare(real);
  try {
    copyWhole(backup, partial);
    checkCopy(partial, backup);
    // After sudo, the bot's own user must still be able to open it.
    const { uid, gid } = before ?? statSync(dirname(real));
    if (process.getuid?.() === 0) chownSync(partial, uid, gid);
    if (before) keep(real, keepAs);
    for (const ending of ['-wal', '-shm', '-journal']) rmSync(real + ending, { force: true });
    publish(partial, real);
    return before ? keepAs : null;
  } finally {
    discard(partial);
  }
}

/** Puts a backup in the database's place, and gives where the database that it replaced is kept. */
export function restore(file: string, backup: string, now: number): string | null {
  const lock = claim(file);
  try {
    return replace(file, backup, backupName(file, `replaced-${new Date(now).toISOString().replace(/[:.]/g, '-')}`));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Failure(`${backup} could not be restored (${error.code}), so check the disk’s space and permissions.`);
  } finally {
    lock.close();
  }
}
