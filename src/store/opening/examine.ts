import { existsSync, statfsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Failure } from '../../lib/failure.js';
import { ErasureRecord } from '../erasures/record.js';
import { loadMigrations, pendingMigrations } from '../migrations.js';
import { checkAccess } from '../sqlite/access.js';
import { nearestExisting } from '../sqlite/files.js';
import { appliedTo } from '../sqlite/migrate.js';
import { explainSqlite } from '../sqlite/open.js';
import { checkSound } from '../sqlite/soundness.js';
import { isPostgres } from '../store.js';
import { sqliteFile } from './address.js';

const LEAST_FREE_BYTES = 50 * 1024 * 1024;

function checkRoom(file: string): void {
  const place = nearestExisting(file);
  if (place !== file && !statSync(place).isDirectory()) {
    throw new Failure(`${place} is a file and cannot hold the database, so change DATABASE_URL.`);
  }
  checkAccess(file);
  const { bavail, bsize } = statfsSync(place);
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw new Failure(`The disk that holds ${file} is nearly full, so free some space.`);
}

function examineFile(file: string): string {
  checkRoom(file);
  // A start is refused if the record cannot be read.
  new ErasureRecord(file);
  if (!existsSync(file)) return `${file} will be made when the bot first starts.`;
  checkSound(file);
  const sqlite = new Database(file, { readonly: true });
  const applied = appliedTo(sqlite);
  sqlite.close();
  if (applied.length === 0) return `${file} holds no games. If it should, restore a backup before the bot starts.`;
  const pending = pendingMigrations(loadMigrations('sqlite'), applied);
  return `${file} is sound${pending.length > 0 ? ', and will be upgraded at the next start' : ''}.`;
}

/** Says how the database is, or throws what is wrong with it. It changes nothing, so the bot may be running. */
export async function examineStore(url: string): Promise<string> {
  if (isPostgres(url)) return (await import('../postgres/open.js')).examinePostgres(url);
  const file = sqliteFile(url);
  try {
    return examineFile(file);
  } catch (error) {
    throw explainSqlite(error, file);
  }
}
