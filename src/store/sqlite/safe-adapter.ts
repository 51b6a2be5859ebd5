import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { Mutex } from 'async-mutex';
import type Database from 'better-sqlite3';
import type { PlainSql } from '../plain-sql.js';
import { Scrubber } from './scrubber.js';
import { reuseStatements, throughDriver } from './statements.js';

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>;

/**
 * Prisma's adapter gives every caller the same connection. So a plain query made during someone else's transaction
 * joins it: it reads what is not committed, or is acknowledged and then rolled back. And a failed COMMIT leaves the
 * transaction open, swallowing every later write. Here plain queries wait their turn, and a rollback always happens.
 */
export class SafeSqlite extends PrismaBetterSqlite3 {
  #plainSql: PlainSql | undefined;
  #scrub = async (): Promise<boolean> => true;

  /** For the transaction that has just begun, and good only while that lasts. */
  plainSql(): PlainSql {
    if (!this.#plainSql) throw new Error('No transaction has begun');
    return this.#plainSql;
  }

  scrub(): Promise<boolean> {
    return this.#scrub();
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    const { client } = adapter as Adapter & { client: Database.Database };
    client.pragma('synchronous = FULL');
    const scrubber = new Scrubber(client);
    const prepare = reuseStatements(client);
    const connection = new Mutex();
    this.#scrub = () => connection.runExclusive(() => scrubber.scrub());
    adapter.dispose = async () => scrubber.close();

    const queryRaw = adapter.queryRaw.bind(adapter);
    const executeRaw = adapter.executeRaw.bind(adapter);
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.queryRaw = (query) => connection.runExclusive(() => queryRaw(query));
    adapter.executeRaw = (query) => connection.runExclusive(() => executeRaw(query));

    adapter.startTransaction = async (isolation) => {
      const release = await connection.acquire();
      const transaction = await startTransaction(isolation).catch((error: unknown) => {
        release();
        throw error;
      });
      let ended = false;
      this.#plainSql = throughDriver((sql) => {
        // Prisma ends a transaction that runs out of time, and SQLite one that meets a full disk.
        if (ended || !client.inTransaction) throw new Error('The transaction is over');
        return prepare(sql);
      });
      const ending = (finish: () => Promise<void>) => async (): Promise<void> => {
        if (ended) return;
        ended = true;
        try {
          // Usually Prisma's own COMMIT or ROLLBACK has gone through.
          if (client.inTransaction) client.exec('ROLLBACK');
          scrubber.afterCommit();
        } finally {
          await finish().finally(release);
        }
      };
      transaction.commit = ending(transaction.commit.bind(transaction));
      transaction.rollback = ending(transaction.rollback.bind(transaction));
      return transaction;
    };
    return adapter;
  }
}
