import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Failure } from '../lib/failure.js';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from './migrations.js';
import { explainSqlite, sqliteFile } from './sqlite.js';
import { isPostgres } from './store.js';

const LEAST_FREE_BYTES = 50 * 1024 * 1024;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function reading<T>(file: string, read: (sqlite: Database.Database) => T): T {
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(file, { readonly: true });
    return read(sqlite);
  } catch (error) {
    throw explainSqlite(error, file);
  } finally {
    sqlite?.close();
  }
}

/** Reads the whole file, so it is not for the running bot's own process. */
export function checkSound(file: string): void {
  if (reading(file, (sqlite) => sqlite.pragma('quick_check', { simple: true })) !== 'ok') {
    throw new Failure(`${file} is damaged, so restore a backup from the backups folder beside it.`);
  }
}

function checkRoom(file: string): void {
  const place = nearestExisting(file);
  if (place !== file && !statSync(place).isDirectory()) {
    throw new Failure(`${place} is a file and cannot hold the database, so change DATABASE_URL.`);
  }
  accessSync(place, constants.W_OK);
  const { bavail, bsize } = statfsSync(place);
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw new Failure(`The disk that holds ${file} is nearly full, so free some space.`);
}

function examineFile(file: string): string {
  checkRoom(file);
  if (!existsSync(file)) return `${file} will be made when the bot first starts.`;
  checkSound(file);
  const applied = reading(file, (sqlite) => {
    const migrated = sqlite.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get();
    return migrated ? sqlite.prepare<[], Applied>(APPLIED).all() : [];
  });
  if (applied.length === 0) return `${file} holds no games. If it should, restore a backup before the bot starts.`;
  const pending = pendingMigrations(loadMigrations('sqlite'), applied);
  return `${file} is sound${pending.length > 0 ? ', and will be upgraded at the next start' : ''}.`;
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
