import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { besideDatabase, nearestExisting } from './files.js';

function allows(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

function userName(uid: number | undefined): string {
  return uid === 0 ? 'root' : `user ${uid}`;
}

/** SQLite opens a file that it may not write as read-only, without a word, and every command would then fail. */
export function checkAccess(file: string): void {
  const folder = dirname(file);
  const own = [
    ...['', '-wal', '-shm', '.lock'].map((ending) => file + ending),
    besideDatabase(file, 'erasures.json'),
    join(folder, 'backups'),
  ];
  const refused = [nearestExisting(folder), ...own.filter(existsSync)].find(
    (path) => !allows(path, constants.R_OK | constants.W_OK),
  );
  if (refused === undefined) return;
  const [owner, me] = [statSync(refused).uid, process.getuid?.()];
  if (me === undefined || owner === me)
    throw new Failure(`${refused} is read-only, so make it writable or change DATABASE_URL.`);
  throw new Failure(
    `${refused} belongs to ${userName(owner)} and the bot runs as ${userName(me)}, so run "chown -R ${me} ${folder}" as root, or on Railway set RAILWAY_RUN_UID=${owner}.`,
  );
}

/** A backup that was copied back from another machine usually belongs to whoever copied it. */
export function checkReadable(backup: string): void {
  if (allows(backup, constants.R_OK)) return;
  const [owner, me] = [statSync(backup).uid, process.getuid?.()];
  if (me === undefined || owner === me) throw new Failure(`${backup} may not be read, so change its permissions.`);
  throw new Failure(
    `${backup} belongs to ${userName(owner)} and the bot runs as ${userName(me)}, so run "chown ${me} ${backup}" as root.`,
  );
}
