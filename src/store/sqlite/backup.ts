import { existsSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { besideDatabase, discard, prepare, publish } from './files.js';
import { BEFORE_COPY, COPY, checkSound, checkSoundInThread } from './soundness.js';

const DAILY_BACKUPS_KEPT = 7;
const SPARE_BYTES = 100 * 2 ** 20;

/** An upgrade needs room for two more copies of the database. */
export function isNearlyFull(file: string): boolean {
  const { bavail, bsize } = statfsSync(dirname(file));
  return bavail * bsize < 2 * statSync(file).size + SPARE_BYTES;
}

export function backupName(file: string, label: string): string {
  return join(dirname(file), 'backups', basename(besideDatabase(file, `${label}.db`)));
}

export function dailyName(file: string, now: number): string {
  return backupName(file, `daily-${new Date(now).toISOString().slice(0, 10)}`);
}

/** The files in a database's `backups` folder whose names go on like this after its own, in order of name. */
export function backupsOf(file: string, rest: RegExp): string[] {
  const prefix = backupName(file, '').slice(0, -'.db'.length);
  const folder = dirname(prefix);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((path) => path.startsWith(prefix) && rest.test(path.slice(prefix.length)))
    .sort();
}

/** Holds up the process until it is done, so it is not for the running bot. */
export function backUpAtOnce(file: string, target: string): void {
  const partial = prepare(target);
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(file, { readonly: true });
    sqlite.exec(BEFORE_COPY).prepare(COPY).run(partial);
    checkSound(partial);
    // A log that was left under that name would be read as part of this copy.
    discard(target);
    publish(partial, target);
  } finally {
    sqlite?.close();
    discard(partial);
  }
}

/** Safe while the bot runs. */
export async function backUp(file: string, target: string): Promise<void> {
  const partial = prepare(target);
  try {
    await checkSoundInThread(partial, { copyOf: file });
    publish(partial, target);
  } finally {
    discard(partial);
  }
}

/** Makes today's backup if there is none. Only once it has passed its check do those beyond the latest week go. */
export async function backUpDaily(file: string, now: number): Promise<void> {
  const target = dailyName(file, now);
  if (existsSync(target)) return;
  await backUp(file, target);
  // One dated by a clock that ran ahead must not take a real day's place.
  const earlier = (rest: RegExp): string[] => backupsOf(file, rest).filter((path) => path <= target);
  const old = earlier(/^daily-[\d-]{10}\.db$/).slice(0, -DAILY_BACKUPS_KEPT);
  for (const path of [...old, ...earlier(/^daily-[\d-]{10}\.db\.partial$/)]) discard(path);
}
