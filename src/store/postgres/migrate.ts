import { randomUUID } from 'node:crypto';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from '../migrations.js';
import { connect, useSchema } from './connect.js';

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

/** Applies every pending migration or none. Processes that start together take turns. */
export async function migratePostgres(url: string, schema = 'public'): Promise<void> {
  const client = await connect(url);
  try {
    await useSchema(client, schema);
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    // IF NOT EXISTS would want the right to make a schema even when there is one.
    const { rowCount } = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
    if (rowCount === 0) await client.query(`CREATE SCHEMA ${client.escapeIdentifier(schema)}`);
    await client.query(HISTORY);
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
