import { chunks } from '../../lib/lists.js';
import type { Prisma } from '../generated/sqlite/client.js';
import { type PlainSql, type Value, valuesOf } from '../plain-sql.js';

/** Few enough for one statement's parameters. */
const ROWS_AT_ONCE = 2000;

/** Each statement is a round trip, so rows go many to a statement. */
export function throughPrisma(db: Prisma.TransactionClient): PlainSql {
  const run = <Row>({ text, values }: Prisma.Sql): Promise<Row[]> => db.$queryRawUnsafe(text, ...values);
  return {
    run,
    async forRows<Row>(rows: Value[][], statement: (values: Prisma.Sql) => Prisma.Sql): Promise<Row[]> {
      const found: Row[][] = [];
      for (const some of chunks(rows, ROWS_AT_ONCE)) found.push(await run<Row>(statement(valuesOf(some))));
      return found.flat();
    },
  };
}
