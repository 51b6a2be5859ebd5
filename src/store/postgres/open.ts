import { TLSSocket } from 'node:tls';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { Failure } from '../../lib/failure.js';
import { at } from '../../lib/lists.js';
import { PrismaClient } from '../generated/postgres/client.js';
import { APPLIED, type Applied, loadMigrations, pendingMigrations } from '../migrations.js';
import { keepQueryCompilerSmall } from '../opening/query-compiler.js';
import type { OnWait, Shards } from '../shards.js';
import { type Store, transactionOptions } from '../store.js';
import { clientConfig, connect, keepsSession, optionsIn, useSchema } from './connect.js';
import { explainPostgres, NOT_OWNER, READ_ONLY } from './explain.js';
import { migratePostgres } from './migrate.js';
import { throughPrisma } from './plain-sql.js';

/** Advisory locks are pairs of numbers: a kind, and then a shard or a count of shards. */
const SHARD_LOCK = 0x49480001;
const COUNT_LOCK = 0x49480002;
const LOCK_NOT_AVAILABLE = '55P03';

const USUAL_CONNECTIONS = 10;

async function checkServer(client: pg.Client, url: string): Promise<void> {
  if (!(await keepsSession(client, url))) {
    throw new Failure(
      'DATABASE_URL names a pooler in transaction mode, which cannot hold the lock that keeps two copies of the bot apart, so use your service’s direct address, or its pooler in session mode.',
    );
  }
  const { rows } = await client.query<{ encoding: string; frozen: string }>(
    "SELECT current_setting('server_encoding') AS encoding, current_setting('transaction_read_only') AS frozen",
  );
  const { encoding, frozen } = at(rows, 0);
  if (frozen === 'on') throw new Failure(READ_ONLY);
  // Any other encoding would refuse the first emoji, in the middle of a game.
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Failure(`The PostgreSQL database is in ${encoding}, so make one with: createdb -E UTF8 -T template0`);
}

/** Tables stay where they are: the first release ignored `?schema=`, and obeying it now would hide that one's games. */
async function schemaFor(client: pg.Client, url: string): Promise<string> {
  const wanted = optionsIn(url).get('schema') || null;
  const { rows } = await client.query<{ name: string }>(
    `SELECT coalesce(
      (SELECT schemaname::text FROM pg_tables WHERE tablename = 'Letter' AND schemaname IN ($1::text, current_schema())
        ORDER BY schemaname = $1::text DESC LIMIT 1),
      $1::text, current_schema(), 'public') AS name`,
    [wanted],
  );
  return at(rows, 0).name;
}

/** False if it is still held after the connection's `lock_timeout`. */
function lockShard(client: pg.Client, id: number): Promise<boolean> {
  return client.query('SELECT pg_advisory_lock($1, $2)', [SHARD_LOCK, id]).then(
    () => true,
    (error: pg.DatabaseError) => {
      if (error.code !== LOCK_NOT_AVAILABLE) throw error;
      return false;
    },
  );
}

/**
 * A shard's lock is its lease: whoever holds it fires that shard's deadlines and sends its messages. It lasts as long
 * as the connection, so a process that dies gives it up.
 */
async function claim(client: pg.Client, { ids, count }: Shards, onWait?: OnWait): Promise<void> {
  // The wait is for a killed predecessor's connection to close. The probes end one whose machine has vanished.
  await client.query('SET lock_timeout = 3000; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5');
  // This connection is always idle, and some services close those. Servers before version 14 have no such setting.
  await client.query("SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'idle_session_timeout'");
  await client.query('SELECT pg_advisory_lock_shared($1, $2)', [COUNT_LOCK, count]);
  const { rows } = await client.query<{ count: number }>(
    `SELECT objid::int AS count FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid <> $2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [COUNT_LOCK, count],
  );
  if (rows[0])
    throw new Failure(`Another process runs with SHARD_COUNT=${rows[0].count}, so stop them all before changing it.`);
  for (const id of ids) {
    if (await lockShard(client, id)) continue;
    if (!onWait)
      throw new Failure(`Another copy of the bot is serving shard ${id}, so stop that one or change SHARDS.`);
    onWait(id);
    while (!(await lockShard(client, id)));
  }
}

export async function openPostgres(url: string, shards: Shards, onWait?: OnWait): Promise<Store> {
  let lease: pg.Client | undefined;
  let schema: string;
  try {
    lease = await connect(url);
    await checkServer(lease, url);
    await claim(lease, shards, onWait);
    schema = await schemaFor(lease, url);
    await migratePostgres(url, schema);
  } catch (error) {
    await lease?.end();
    throw explainPostgres(error, url);
  }
  const held = lease;
  const max = Math.max(0, Number(optionsIn(url).get('connection_limit'))) || USUAL_CONNECTIONS;
  // Prisma names the schema in its own queries, but not in those written by hand.
  const onConnect = (client: pg.ClientBase): Promise<void> => useSchema(client, schema);
  const adapter = new PrismaPg({ ...clientConfig(url), max, onConnect }, { schema });
  keepQueryCompilerSmall();
  // SQLite's client gives the type: the two differ only in a message's id, which is handed back and never read.
  const db = new PrismaClient({ adapter, transactionOptions }) as unknown as Store['db'];
  return {
    db,
    file: null,
    lost: new Promise((resolve) => held.on('error', (error) => resolve(explainPostgres(error, url)))),
    transaction: (work) => db.$transaction((tx) => work({ db: tx, sql: throughPrisma(tx) })),
    // Its files are the server's, which reuses the space of deleted rows in its own time.
    scrub: async () => true,
    async close() {
      await db.$disconnect();
      await held.end();
    },
  };
}

function remarksOn(client: pg.Client, url: string, schema: string): string[] {
  const { stream } = client.connection;
  const options = optionsIn(url);
  const wanted = options.get('schema') || schema;
  const unchecked = /^(prefer|require|no-verify)$/.test(options.get('sslmode') ?? '') && !options.has('sslrootcert');
  return [
    wanted === schema ? '' : `The bot’s tables are already in the schema ${schema}, so ?schema= is ignored.`,
    stream instanceof TLSSocket && unchecked
      ? 'The connection is encrypted, but only sslmode=verify-full makes sure of whose server it is.'
      : '',
  ].filter(Boolean);
}

export async function examinePostgres(url: string): Promise<string> {
  let client: pg.Client | undefined;
  try {
    client = await connect(url);
    await checkServer(client, url);
    const schema = await schemaFor(client, url);
    await useSchema(client, schema);
    const { rows } = await client.query<{ history: string | null; creates: boolean }>(
      `SELECT to_regclass('_prisma_migrations') AS history, coalesce(
        (SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1),
        has_database_privilege(current_database(), 'CREATE')) AS creates`,
      [schema],
    );
    if (!rows[0]?.creates) throw new Failure(NOT_OWNER);
    const applied = rows[0]?.history ? (await client.query<Applied>(APPLIED)).rows : [];
    const pending = pendingMigrations(loadMigrations('postgresql'), applied);
    const state = `PostgreSQL answers${pending.length > 0 ? ', and its tables will be set up at the next start' : ''}.`;
    return [state, ...remarksOn(client, url, schema)].join(' ');
  } catch (error) {
    throw explainPostgres(error, url);
  } finally {
    await client?.end();
  }
}
