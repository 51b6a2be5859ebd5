import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PrismaClient } from '../../src/store/generated/sqlite/client.js';
import { migrateSqlite } from '../../src/store/sqlite/migrate.js';
import { SafeSqlite } from '../../src/store/sqlite/safe-adapter.js';
import { scratchFolder } from '../support/scratch.js';

function open(Adapter) {
  const file = join(scratchFolder(), 'games.db');
  migrateSqlite(file);
  const db = new PrismaClient({ adapter: new Adapter({ url: file }) });
  const witness = new Database(file, { readonly: true });
  onTestFinished(async () => {
    witness.close();
    await db.$disconnect();
  });
  return { db, onDisk: () => witness.prepare('SELECT id FROM Person').pluck().all() };
}

const addPerson = (db, id) => db.person.create({ data: { id, createdAt: 0 } });

/** Starts `meanwhile` in the middle of a transaction that is then rolled back. */
async function duringDoomedTransaction(db, meanwhile) {
  let outside: Promise<unknown> | undefined;
  const doomed = db.$transaction(async (tx) => {
    await addPerson(tx, 'doomed');
    outside = Promise.resolve(meanwhile());
    // The driver is synchronous, so a query that is let through needs only turns of the event loop, and no time.
    for (let turn = 0; turn < 100; turn++) await nextTurn();
    throw new Error('Changed my mind');
  });
  await expect(doomed).rejects.toThrow('Changed my mind');
  return outside;
}

// The stock adapter is run too, to show that these tests can see the faults.
describe.each([
  { name: 'our adapter', Adapter: SafeSqlite, safe: true },
  { name: 'the stock adapter', Adapter: PrismaBetterSqlite3, safe: false },
])('$name (safe: $safe)', ({ Adapter, safe }) => {
  test('a read during somebody else’s transaction sees only what is committed', async () => {
    const { db } = open(Adapter);
    expect(await duringDoomedTransaction(db, () => db.person.count())).toBe(safe ? 0 : 1);
  });

  test('a write during somebody else’s transaction is not rolled back with it', async () => {
    const { db, onDisk } = open(Adapter);
    await duringDoomedTransaction(db, () => addPerson(db, 'kept'));
    expect(onDisk()).toEqual(safe ? ['kept'] : []);
  });

  test('a write after a failed COMMIT reaches the disk', async () => {
    const { db, onDisk } = open(Adapter);
    const failing = db.$transaction(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await tx.member.create({ data: { gameId: 'no such game', userId: 'x' } });
    });
    await expect(failing).rejects.toThrow();
    await addPerson(db, 'kept');
    expect(onDisk()).toEqual(safe ? ['kept'] : []);
  });
});

test('every commit waits for the disk', async () => {
  expect(await open(SafeSqlite).db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2n }]);
});
