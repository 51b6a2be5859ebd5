// Usage: npm run migration -- NAME. Writes the migrations that bring both databases up to prisma/schema.prisma.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadMigrations } from '../dist/store/migrations.js';
import { migratePostgres } from '../dist/store/postgres/migrate.js';
import { migrateSqlite } from '../dist/store/sqlite/migrate.js';
import { postgresDiff, sqliteDiff } from './schema-diff.mjs';

const [name] = process.argv.slice(2);
if (!/^[a-z_]+$/.test(name ?? '')) {
  console.error('Name the migration in lower case, as in: npm run migration -- add_clubs');
  process.exit(1);
}

/** @param {'sqlite' | 'postgresql'} provider @param {string} home @param {string} sql */
function write(provider, home, sql) {
  if (sql === '') return console.log(`${home} already matches the schema.`);
  const folder = `${home}/${String(loadMigrations(provider).length + 1).padStart(4, '0')}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}

const scratch = mkdtempSync(join(tmpdir(), 'migration-'));
const file = join(scratch, 'scratch.db');
migrateSqlite(file);
write('sqlite', 'prisma/migrations', await sqliteDiff(file));
rmSync(scratch, { recursive: true });

await migratePostgres(process.env.TEST_POSTGRES_URL);
write('postgresql', 'prisma/postgres/migrations', await postgresDiff(process.env.TEST_POSTGRES_URL));
