import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

const OWNER_ALONE = 0o600;

export function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** A file of the bot's own beside the database. Deleting `games.db*` does not take it along. */
export function besideDatabase(file: string, label: string): string {
  return join(dirname(file), `${basename(file, extname(file))}-${label}`);
}

/**
 * SQLite would let everyone read a file that it makes, but gives a -wal, -shm or -journal the mode of its database.
 * One that exists is left unopened, since closing a file drops every lock that this process holds on it.
 */
export function createPrivate(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ALONE });
}

/** Only a file's owner may change its mode, so anybody else's is left as it is. */
export function makePrivate(database: string): void {
  const real = realpathSync(database);
  for (const file of [real, `${real}-wal`, `${real}-shm`, `${database}.lock`]) {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && found.uid === process.getuid?.()) chmodSync(file, OWNER_ALONE);
  }
}

/** Deletes a database together with what SQLite keeps beside it. */
export function discard(file: string): void {
  for (const ending of ['', '-wal', '-shm', '-journal']) rmSync(file + ending, { force: true });
}

/** A file is written under another name first, so that one with the real name is always whole. */
export function prepare(target: string): string {
  const partial = `${target}.partial`;
  discard(partial);
  createPrivate(partial);
  return partial;
}

/** Gives a file its real name, which it keeps through a power cut. Windows has no way to sync a folder. */
export function publish(partial: string, target: string): void {
  renameSync(partial, target);
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(target), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

export function readJson(file: string): unknown {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export function writeJson(file: string, value: object): void {
  const partial = prepare(file);
  writeFileSync(partial, `${JSON.stringify(value)}\n`, { flush: true });
  publish(partial, file);
}
