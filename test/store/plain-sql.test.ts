import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/lib/lists.js';
import { Prisma } from '../../src/store/generated/sqlite/client.js';
import { openStore } from '../../src/store/opening/open.js';
import { findPeople, setReminders } from '../../src/store/people.js';
import { listOf } from '../../src/store/plain-sql.js';
import { scratchDatabase } from '../support/scratch.js';

async function open() {
  const store = await openStore(await scratchDatabase(), { ids: [0], count: 1 });
  onTestFinished(() => store.close());
  return store;
}

const addPeople = ({ sql }, ids) =>
  sql.forRows(
    ids.map((id) => [id, 1_800_000_000_000]),
    (values) => Prisma.sql`INSERT INTO "Person" ("id", "createdAt") ${values}`,
  );

test('more rows than one statement can carry are all written', async () => {
  const store = await open();
  await store.transaction((tx) => addPeople(tx, range(4500).map(String)));
  expect(await store.db.person.count()).toBe(4500);
});

test('a row read by hand is the same as Prisma’s', async () => {
  const store = await open();
  await store.transaction((tx) => addPeople(tx, ['ana', 'bo', 'cy']));
  await setReminders(store, 'bo', false, 0);
  const people = await store.transaction((tx) => findPeople(tx, ['ana', 'bo', 'cy']));
  expect(people.toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(
    await store.db.person.findMany({ orderBy: { id: 'asc' } }),
  );
});

test('it is rolled back together with what Prisma wrote', async () => {
  const store = await open();
  const doomed = store.transaction(async (tx) => {
    await tx.db.person.create({ data: { id: 'ana', createdAt: 0 } });
    await addPeople(tx, ['bo', 'ana']);
  });
  await expect(doomed).rejects.toThrow(/unique/i);
  expect(await store.db.person.count()).toBe(0);
});

test('work that outlives its transaction writes nothing, even during another', async () => {
  const store = await open();
  const [over] = await store.transaction(async (tx) => [tx]);
  await expect(addPeople(over, ['ana'])).rejects.toThrow();
  await store.transaction(() => expect(addPeople(over, ['ana'])).rejects.toThrow());
  expect(await store.db.person.count()).toBe(0);
});

test('lists of up to 200 values need only nine statements', () => {
  expect(new Set(range(200).map((last) => listOf(range(last + 1)).sql)).size).toBe(9);
  expect(listOf(['a', 'b', 'c']).values).toEqual(['a', 'b', 'c', 'c']);
});
