import { Failure } from '../../lib/failure.js';
import type { Store, Transaction } from '../store.js';

const ROWS_AT_ONCE = 1000;
const PATIENCE_MS = 3_600_000;

/** Parents come before their children, each with the key that its rows are paged by. */
const tables = {
  server: ['id'],
  subscription: ['guildId', 'kind', 'userId'],
  club: ['id'],
  game: ['id'],
  member: ['gameId', 'userId'],
  result: ['gameId', 'userId'],
  event: ['gameId', 'seq'],
  outbox: ['id'],
  lane: ['id'],
  board: ['ownerId', 'key'],
  person: ['id'],
  erasure: ['id'],
  shard: ['id'],
} as const;

export type TableName = keyof typeof tables;
export const tableNames = Object.keys(tables) as TableName[];

/** What every one of Prisma's models can do, without the types that tell them apart. */
interface Table {
  count(): Promise<number>;
  findMany(query: object): Promise<object[]>;
  createMany(rows: { data: object[] }): Promise<unknown>;
}

function tableOf(db: Transaction['db'], name: TableName): Table {
  return db[name] as unknown as Table;
}

/** Copies a whole installation into an empty PostgreSQL database: all of it, or nothing. Returns the rows by table. */
export function copyInto(from: Store, to: Store): Promise<Record<string, number>> {
  const copy = async (tx: Transaction['db']): Promise<Record<string, number>> => {
    if ((await tx.server.count()) + (await tx.person.count()) > 0) {
      throw new Failure('That PostgreSQL database is already in use, so give me an empty one.');
    }
    await tx.shard.deleteMany();
    const copied: Record<string, number> = {};
    for (const name of tableNames) {
      const source = tableOf(from.db, name);
      const orderBy = tables[name].map((column) => ({ [column]: 'asc' }));
      const total = await source.count();
      for (let skip = 0; skip < total; skip += ROWS_AT_ONCE) {
        await tableOf(tx, name).createMany({ data: await source.findMany({ orderBy, skip, take: ROWS_AT_ONCE }) });
      }
      copied[name] = await tableOf(tx, name).count();
      if (copied[name] !== total) throw new Error(`Copied ${copied[name]} of ${total} rows of ${name}`);
    }
    await tx.$executeRaw`SELECT setval(pg_get_serial_sequence('"Letter"', 'id'), coalesce(max("id"), 1)) FROM "Letter"`;
    return copied;
  };
  return to.db.$transaction(copy, { timeout: PATIENCE_MS });
}
