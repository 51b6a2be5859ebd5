import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from './migrations.js';

/** The advisory lock that Prisma's own command line takes. */
const MIGRATION_LOCK = 72707369;

const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true });
  // A failure is also thrown by whichever query meets it.
  client.on('error', () => {});
  await client.connect();
  return client;
}

/** Applies every pending migration or none. Processes that start together take turns. */
export async function migratePostgres(url: string): Promise<void> {
  const client = await connect(url);
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${HISTORY}`);
    const { rows } = await client.query<Applied>(APPLIED);
    for (const { name, sql, checksum } of pendingMigrations(loadMigrations('postgresql'), rows)) {
      await client.query(sql);
      await client.query(RECORD, [randomUUID(), checksum, name]);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
