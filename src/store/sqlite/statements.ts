import type Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

/** Counted in characters of SQL, which is roughly what a statement's memory goes by. */
const MOST_KEPT = 200_000;

/**
 * Makes a connection prepare each statement once. Prisma's adapter calls `prepare(sql).bind(values)` for every query,
 * and a statement can be bound only once, so the values are held beside it instead.
 */
export function reuseStatements(connection: Database.Database): void {
  const prepare = connection.prepare.bind(connection);
  const kept = new LRUCache<string, Database.Statement>({
    maxSize: MOST_KEPT,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => prepare(sql),
  });
  const bound = (statement: Database.Statement, values: unknown[]): object => ({
    reader: statement.reader,
    bind: (given: unknown[]) => bound(statement, given),
    run: () => statement.run(values),
    columns: () => statement.columns(),
    raw: () => ({ all: () => statement.raw().all(values) }),
  });
  Object.assign(connection, { prepare: (sql: string) => bound(kept.memo(sql), []) });
}
