import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Failure } from '../failure.js';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from './migrations.js';
import { explainSqlite, sqliteFile } from './sqlite.js';
import { isPostgres } from './store.js';

const LEAST_FREE_BYTES = 50 * 1024 * 1024;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function examineFile(file: string): string {
  const place = nearestExisting(file);
  accessSync(place, constants.W_OK);
  const { bavail, bsize } = statfsSync(place);
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw new Failure(`The disk that holds ${file} is nearly full, so free some space.`);
  if (place !== file) return `${file} will be made when the bot first starts.`;

  const sqlite = new Database(file, { readonly: true });
  try {
    if (sqlite.pragma('quick_check', { simple: true }) !== 'ok') {
      throw new Failure(`${file} is damaged, so restore a backup from the backups folder beside it.`);
    }
    const migrated = sqlite.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get();
    const pending = pendingMigrations(
      loadMigrations('sqlite'),
      migrated ? sqlite.prepare<[], Applied>(APPLIED).all() : [],
    );
    return `${file} is sound${pending.length > 0 ? ', and will be upgraded at the next start' : ''}.`;
  } finally {
    sqlite.close();
  }
}

/** Says how the database is, or throws what is wrong with it. It changes nothing, so the bot may be running. */
export async function examineStore(url: string): Promise<string> {
  if (isPostgres(url)) return (await import('./postgres.js')).examinePostgres(url);
  const file = sqliteFile(url);
  try {
    return examineFile(file);
  } catch (error) {
    throw explainSqlite(error, file);
  }
}
