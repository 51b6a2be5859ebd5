import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../lib/failure.js';
import { packageFile } from '../lib/package-file.js';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export interface Applied {
  migration_name: string;
  checksum: string;
}

const folders = { sqlite: 'prisma/migrations', postgresql: 'prisma/postgres/migrations' };

export const APPLIED = 'SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL';

export function loadMigrations(provider: keyof typeof folders): Migration[] {
  const folder = packageFile(folders[provider]);
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

export function pendingMigrations(all: Migration[], applied: Applied[]): Migration[] {
  for (const { migration_name: name, checksum } of applied) {
    const known = all.find((migration) => migration.name === name);
    if (!known) throw new Failure(`The database was written by a newer release (${name}), so upgrade the bot.`);
    if (known.checksum !== checksum) {
      throw new Failure(`The migration ${name} has changed since it was applied, so reinstall the bot.`);
    }
  }
  return all.filter(({ name }) => !applied.some((row) => row.migration_name === name));
}
