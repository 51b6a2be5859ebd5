import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import Database from 'better-sqlite3';

const DAILY_BACKUPS_KEPT = 7;

/** Large enough that SQLite copies everything in one step, and so never starts again because the bot wrote. */
const ALL_PAGES = 0x7fffffff;

function backupName(file: string, label: string): string {
  return join(dirname(file), 'backups', `${basename(file, extname(file))}-${label}.db`);
}

/** A copy is written under another name first, so that a file with the real name is always whole. */
function prepare(target: string): string {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  rmSync(`${target}.partial`, { force: true });
  return `${target}.partial`;
}

function publish(partial: string, target: string): void {
  chmodSync(partial, 0o600);
  renameSync(partial, target);
}

export function backupBeside(sqlite: Database.Database, label: string): void {
  const target = backupName(sqlite.name, label);
  const partial = prepare(target);
  sqlite.prepare('VACUUM INTO ?').run(partial);
  publish(partial, target);
}

/** Safe while the bot runs. `pages` is how many to copy before letting the event loop turn. */
export async function backUp(file: string, target: string, pages: number = ALL_PAGES): Promise<void> {
  const sqlite = new Database(file, { readonly: true, fileMustExist: true });
  const partial = prepare(target);
  try {
    // An open read pins one snapshot, so writes made meanwhile neither restart the copy nor get into it.
    sqlite.exec('BEGIN');
    sqlite.prepare('SELECT count(*) FROM sqlite_master').get();
    await sqlite.backup(partial, { progress: () => pages });
    publish(partial, target);
  } finally {
    sqlite.close();
    rmSync(partial, { force: true });
  }
}

/** Makes today's backup if there is none, and keeps the latest week of them. */
export async function backUpDaily(file: string, now: number): Promise<void> {
  const target = backupName(file, `daily-${new Date(now).toISOString().slice(0, 10)}`);
  if (existsSync(target)) return;
  await backUp(file, target, 500);
  const prefix = basename(backupName(file, 'daily-'), '.db');
  const daily = readdirSync(dirname(target)).filter((name) => name.startsWith(prefix));
  for (const name of daily.sort().slice(0, -DAILY_BACKUPS_KEPT)) rmSync(join(dirname(target), name));
}
