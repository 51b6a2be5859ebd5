import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DAY } from '../../lib/time/units.js';
import { backupsOf, dailyName } from './backup.js';
import { besideDatabase, discard, readJson, writeJson } from './files.js';
import { checkSoundInThread } from './soundness.js';

const KEPT_MS = 30 * DAY;

/** The names that a migration and a restore give. One that the operator has renamed is theirs to keep. */
const EXPIRING = /^(before-\d{4}_[a-z_]+|replaced-[\d-]{10}T[\d-]{12}Z)\.db(\.partial)?$/;

/** When the running bot first saw each. It is kept outside the database, so that a restore does not put it back. */
const FirstSeen = z.record(z.string(), z.number());

/** Losing these dates only starts the count again. */
function readFirstSeen(list: string): Record<string, number> {
  try {
    return FirstSeen.parse(readJson(list));
  } catch {
    return {};
  }
}

/** A backup that is made again under the same name is a new one. */
function identify(backup: string): string {
  return `${basename(backup)} ${statSync(backup).mtime.toISOString()}`;
}

/**
 * Deletes the backups that were made before a migration or a restore, once the bot has known them for 30 days, if
 * today's backup is sound. A file's own date would give no notice to those that are older than this rule.
 */
export async function expireBackups(file: string, now: number): Promise<void> {
  const list = besideDatabase(file, 'backups.json');
  const known = readFirstSeen(list);
  const backups = backupsOf(file, EXPIRING).map((path) => ({ path, id: identify(path) }));
  const seen = Object.fromEntries(backups.map(({ id }) => [id, known[id] ?? now]));
  if (!isDeepStrictEqual(seen, known)) writeJson(list, seen);

  const expired = backups.filter(({ id }) => now - (known[id] ?? now) >= KEPT_MS);
  const newer = dailyName(file, now);
  if (expired.length === 0 || !existsSync(newer)) return;
  await checkSoundInThread(newer);
  for (const { path } of expired) discard(path);
}
