import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import Database from 'better-sqlite3';
import { checkSound, checkSoundInThread } from './soundness.js';

const DAILY_BACKUPS_KEPT = 7;

/** Large enough that SQLite copies everything in one step, and so never starts again because the bot wrote. */
const ALL_PAGES = 0x7fffffff;

export function backupName(file: string, label: string): string {
  return join(dirname(file), 'backups', `${basename(file, extname(file))}-${label}.db`);
}

/** Deletes a database together with what SQLite keeps beside it. */
export function discard(file: string): void {
  for (const ending of ['', '-wal', '-shm', '-journal']) rmSync(file + ending, { force: true });
}

/** A copy is written and checked under another name first, so that a file with the real name is always sound. */
export function prepare(target: string): string {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  discard(`${target}.partial`);
  return `${target}.partial`;
}

function publish(partial: string, target: string): void {
  chmodSync(partial, 0o600);
  renameSync(partial, target);
}

export function backupBeside(sqlite: Database.Database, label: string): void {
  const target = backupName(sqlite.name, label);
  const partial = prepare(target);
  try {
    sqlite.prepare('VACUUM INTO ?').run(partial);
    checkSound(partial);
    publish(partial, target);
  } finally {
    discard(partial);
  }
}

async function copy(file: string, to: string, pages: number): Promise<void> {
  const sqlite = new Database(file, { readonly: true, fileMustExist: true });
  try {
    // An open read pins one snapshot, so writes made meanwhile neither restart the copy nor get into it.
    sqlite.exec('BEGIN');
    sqlite.prepare('SELECT count(*) FROM sqlite_master').get();
    await sqlite.backup(to, { progress: () => pages });
  } finally {
    sqlite.close();
  }
}

/** Safe while the bot runs. `pages` is how many to copy before letting the event loop turn. */
export async function backUp(file: string, target: string, pages: number = ALL_PAGES): Promise<void> {
  const partial = prepare(target);
  try {
    await copy(file, partial, pages);
    await checkSoundInThread(partial);
    publish(partial, target);
  } finally {
    discard(partial);
  }
}

/** Makes today's backup if there is none. Only once it has passed its check do those beyond the latest week go. */
export async function backUpDaily(file: string, now: number): Promise<void> {
  const target = backupName(file, `daily-${new Date(now).toISOString().slice(0, 10)}`);
  if (existsSync(target)) return;
  await backUp(file, target, 500);
  const prefix = backupName(file, 'daily-').slice(0, -'.db'.length);
  // One dated by a clock that ran ahead must not take a real day's place.
  const earlier = readdirSync(dirname(target))
    .map((name) => join(dirname(target), name))
    .filter((path) => path.startsWith(prefix) && path <= target);
  const ending = (pattern: RegExp): string[] => earlier.filter((path) => pattern.test(path.slice(prefix.length)));
  const old = ending(/^[\d-]{10}\.db$/)
    .sort()
    .slice(0, -DAILY_BACKUPS_KEPT);
  for (const path of [...old, ...ending(/^[\d-]{10}\.db\.partial$/)]) discard(path);
}
