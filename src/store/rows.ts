import { chunks } from '../lib/lists.js';
import { Prisma } from './generated/sqlite/client.js';

/** Few enough rows for one statement's parameters on either database. */
const ROWS_AT_ONCE = 2000;

/**
 * Runs a statement with `rows` as its `VALUES (…), (…)`, and not at all for none. Prisma's own `createMany` is
 * compiled afresh on every call, which costs many times what the database does.
 */
export async function forRows(rows: unknown[][], run: (values: Prisma.Sql) => Promise<unknown>): Promise<void> {
  for (const some of chunks(rows, ROWS_AT_ONCE)) {
    const before = some.flatMap((row, place) =>
      row.map((_, column) => (column > 0 ? ', ' : place > 0 ? '), (' : 'VALUES (')),
    );
    await run(new Prisma.Sql([...before, ')'], some.flat()));
  }
}
