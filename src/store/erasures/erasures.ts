import { randomUUID } from 'node:crypto';
import { type Store, upTo } from '../store.js';
import { ErasureRecord, RECORD_KEPT_MS } from './record.js';

/*
 * An erasure's row names its person until it is finished, and then stays as a receipt that names nobody. So an erasure
 * that is in the record and has no row is one that this database has never had, whatever any clock says.
 */

export interface Erasure {
  id: string;
  at: number;
  userId: string;
}

const DISCORD_ID = /\d{15,20}/g;

export async function beginErasure({ db }: Store, userId: string, at: number): Promise<Erasure> {
  const erasure = { id: randomUUID(), at, userId };
  await db.erasure.createMany({ data: erasure });
  return erasure;
}

/** PostgreSQL has no record, since its processes may share no disk, or have none that lasts. */
export function recordErasure({ file }: Store, erasure: Erasure): void {
  if (file) new ErasureRecord(file).add(erasure);
}

/** That goes for their earlier tries too, which must not be taken up again if they come back. */
export async function finishErasure({ db }: Store, { userId }: Erasure): Promise<void> {
  await db.erasure.updateMany({ where: { userId }, data: { userId: null } });
}

/** Each person's latest. */
export async function unfinishedErasures({ db }: Store): Promise<Erasure[]> {
  const rows = await db.erasure.findMany({ where: { userId: { not: null } }, orderBy: { at: 'asc' } });
  return [...new Map((rows as Erasure[]).map((row) => [row.userId, row])).values()];
}

/** With some ids of other things among them, which match no erasure. */
async function everyoneKnown({ db }: Store): Promise<Set<string>> {
  const texts = await db.$queryRaw<{ text: string }[]>`SELECT "userId" AS "text" FROM "Member"
    UNION SELECT "id" FROM "Person" UNION SELECT "userId" FROM "Subscription" UNION SELECT "id" FROM "Lane"
    UNION ALL SELECT "data" FROM "Club" UNION ALL SELECT "lane" || ' ' || "data" FROM "Letter"`;
  return new Set(texts.flatMap(({ text }) => text.match(DISCORD_ID) ?? []));
}

/** Begins again each recorded erasure that the database has not had, as after a restore. */
export async function reopenErasures(store: Store): Promise<void> {
  if (!store.file) return;
  const record = new ErasureRecord(store.file);
  const had = new Set((await store.db.erasure.findMany({ select: { id: true } })).map(({ id }) => id));
  const missed = record.entries.filter(({ id }) => !had.has(id));
  if (missed.length === 0) return;
  const people = new Map([...(await everyoneKnown(store))].map((userId) => [record.digestOf(userId), userId]));
  await store.db.erasure.createMany({
    data: missed.map(({ id, at, digest }) => ({ id, at, userId: people.get(digest) ?? null })),
  });
}

/** When the record says that they were last forgotten, which is all that it holds about them. */
export function lastErasedAt({ file }: Store, userId: string): number | null {
  if (!file) return null;
  const record = new ErasureRecord(file);
  const theirs = record.digestOf(userId);
  return record.entries.find(({ digest }) => digest === theirs)?.at ?? null;
}

/** A receipt outlasts its entry by far, so that putting back an old copy of the record erases nobody a second time. */
export async function expireErasures({ db, file }: Store, now: number): Promise<void> {
  if (file) new ErasureRecord(file).expire(now);
  await db.erasure.deleteMany({ where: { userId: null, at: upTo(now - 2 * RECORD_KEPT_MS) } });
}
