import type Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Prisma } from '../generated/sqlite/client.js';
import { type PlainSql, type Value, valuesOf } from '../plain-sql.js';

/** Counted in characters of SQL, which is roughly what a statement's memory goes by. */
const MOST_KEPT = 200_000;

export type Prepare = (sql: string) => Database.Statement;

/**
 * Makes a connection prepare each statement once. Prisma's adapter calls `prepare(sql).bind(values)` for every query,
 * and a statement can be bound only once, so the values are held beside it instead.
 */
export function reuseStatements(connection: Database.Database): Prepare {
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
    raw: () => ({ all: () => statement.raw().safeIntegers().all(values) }),
  });
  Object.assign(connection, { prepare: (sql: string) => bound(kept.memo(sql), []) });
  return (sql) => kept.memo(sql);
}

function execute<Row>(statement: Database.Statement, values: unknown[]): Row[] {
  if (statement.reader) return statement.raw(false).safeIntegers(false).all(values) as Row[];
  statement.run(values);
  return [];
}

/** A call to the driver costs little, so one prepared statement is run for each row in turn. */
export function throughDriver(prepare: Prepare): PlainSql {
  return {
    run: async ({ sql, values }) => execute(prepare(sql), values),
    async forRows<Row>(rows: Value[][], statement: (values: Prisma.Sql) => Prisma.Sql): Promise<Row[]> {
      if (rows.length === 0) return [];
      const prepared = prepare(statement(valuesOf(rows.slice(0, 1))).sql);
      return rows.flatMap((row) => execute<Row>(prepared, row));
    },
  };
}
