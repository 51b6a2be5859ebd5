import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { Failure } from '../lib/failure.js';
import { PrismaClient } from './generated/postgres/client.js';
import { connect, migratePostgres } from './migrate-postgres.js';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from './migrations.js';
import type { Shards } from './shards.js';
import { type Store, transactionOptions } from './store.js';

/** Advisory locks are pairs of numbers: a kind, and then a shard or a count of shards. */
const SHARD_LOCK = 0x49480001;
const COUNT_LOCK = 0x49480002;
const LOCK_NOT_AVAILABLE = '55P03';
const INSUFFICIENT_PRIVILEGE = '42501';

const NOT_OWNER = 'The PostgreSQL user may not make or read the bot’s tables, so make it the owner of the database.';

/** The address may hold a password, so it is never repeated. */
function explainPostgres(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof Error && 'code' in error && error.code === INSUFFICIENT_PRIVILEGE) return new Failure(NOT_OWNER);
  const reason = error instanceof Error && (error.message || ('code' in error && error.code));
  return new Failure(`PostgreSQL cannot be used (${reason}), so check DATABASE_URL and that the server is running.`);
}

/** Any other encoding would refuse the first emoji, in the middle of a game. */
async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Failure(`The PostgreSQL database is in ${encoding}, so make one with: createdb -E UTF8 -T template0`);
}

/**
 * A shard's lock is its lease: whoever holds it fires that shard's deadlines and sends its messages. It lasts as long
 * as the connection, so a process that dies gives it up.
 */
async function claim(client: pg.Client, { ids, count }: Shards): Promise<void> {
  // The wait is for a killed predecessor's connection to close. The probes end one whose machine has vanished.
  await client.query('SET lock_timeout = 3000; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5');
  await client.query('SELECT pg_advisory_lock_shared($1, $2)', [COUNT_LOCK, count]);
  const { rows } = await client.query<{ count: number }>(
    `SELECT objid::int AS count FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid <> $2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [COUNT_LOCK, count],
  );
  if (rows[0])
    throw new Failure(`Another process runs with SHARD_COUNT=${rows[0].count}, so stop them all before changing it.`);
  for (const id of ids) {
    await client.query('SELECT pg_advisory_lock($1, $2)', [SHARD_LOCK, id]).catch((error: pg.DatabaseError) => {
      if (error.code !== LOCK_NOT_AVAILABLE) throw error;
      throw new Failure(`Another copy of the bot is serving shard ${id}, so stop that one or change SHARDS.`);
    });
  }
}

export async function openPostgres(url: string, shards: Shards): Promise<Store> {
  let lease: pg.Client | undefined;
  try {
    lease = await connect(url);
    await checkEncoding(lease);
    await claim(lease, shards);
    await migratePostgres(url);
  } catch (error) {
    await lease?.end();
    throw explainPostgres(error);
  }
  const held = lease;
  const adapter = new PrismaPg({ connectionString: url });
  // SQLite's client gives the type: the two differ only in a message's id, which is handed back and never read.
  const db = new PrismaClient({ adapter, transactionOptions }) as unknown as Store['db'];
  return {
    db,
    file: null,
    lost: new Promise((resolve) => held.on('error', (error) => resolve(explainPostgres(error)))),
    async close() {
      await db.$disconnect();
      await held.end();
    },
  };
}

export async function examinePostgres(url: string): Promise<string> {
  let client: pg.Client | undefined;
  try {
    client = await connect(url);
    await checkEncoding(client);
    const { rows } = await client.query<{ history: string | null; creates: boolean | null }>(
      "SELECT to_regclass('_prisma_migrations') AS history, has_schema_privilege(current_schema(), 'CREATE') AS creates",
    );
    if (!rows[0]?.creates) throw new Failure(NOT_OWNER);
    const applied = rows[0]?.history ? (await client.query<Applied>(APPLIED)).rows : [];
    const pending = pendingMigrations(loadMigrations('postgresql'), applied);
    return `PostgreSQL answers${pending.length > 0 ? ', and its tables will be set up at the next start' : ''}.`;
  } catch (error) {
    throw explainPostgres(error);
  } finally {
    await client?.end();
  }
}
