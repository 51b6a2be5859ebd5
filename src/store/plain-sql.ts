import { Prisma } from './generated/sqlite/client.js';

/** Not a boolean, which SQLite's driver will not take. */
export type Value = string | number | null;

/**
 * Runs hand-written statements, which must suit both databases, inside one transaction. It is for what every move and
 * message needs, since a query costs Prisma several times what it costs SQLite. SQLite gives a boolean as 0 or 1.
 */
export interface PlainSql {
  run<Row>(statement: Prisma.Sql): Promise<Row[]>;
  /** Runs it for `rows`, as its `VALUES (…), (…)`, and not at all for none. It may have no other parameters. */
  forRows<Row>(rows: Value[][], statement: (values: Prisma.Sql) => Prisma.Sql): Promise<Row[]>;
}

export function valuesOf(rows: Value[][]): Prisma.Sql {
  const before = rows.flatMap((row, place) =>
    row.map((_, column) => (column > 0 ? ', ' : place > 0 ? '), (' : 'VALUES (')),
  );
  return new Prisma.Sql([...before, ')'], rows.flat());
}

/** For `IN (…)`. Its last value is repeated up to a power of two, so that a few prepared statements serve all lengths. */
export function listOf(values: Value[]): Prisma.Sql {
  const length = 2 ** Math.ceil(Math.log2(values.length));
  return Prisma.join([...values, ...Array<Value>(length - values.length).fill(values.at(-1) ?? null)]);
}
