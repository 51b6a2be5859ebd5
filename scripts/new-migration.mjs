// Usage: npm run migration -- NAME. Writes the migration that brings the database up to prisma/schema.prisma.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { migrateSqlite } from '../dist/store/migrate-sqlite.js';
import { loadMigrations } from '../dist/store/migrations.js';
import { schemaDiff } from './schema-diff.mjs';

const [name] = process.argv.slice(2);
if (!/^[a-z_]+$/.test(name ?? '')) {
  console.error('Name the migration in lower case, as in: npm run migration -- add_clubs');
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'migration-'));
const file = join(scratch, 'scratch.db');
migrateSqlite(file);
const sql = await schemaDiff(new PrismaBetterSqlite3({ url: file }), 'prisma/schema.prisma');
rmSync(scratch, { recursive: true });

if (sql === '') {
  console.log('The migrations already match the schema.');
} else {
  const folder = `prisma/migrations/${String(loadMigrations('sqlite').length + 1).padStart(4, '0')}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}
