import type { Read } from '../match/play/draft.js';
import { laneOfPerson } from '../match/state/messages/lanes.js';
import { dmName } from '../match/state/messages/shown.js';
import { type Person, Prisma } from './generated/sqlite/client.js';
import { listOf } from './plain-sql.js';
import type { Store, Transaction } from './store.js';

export async function markRead({ db }: Transaction, { userId: id, channelId, messageId, at }: Read): Promise<void> {
  const update = { dmChannelId: channelId, readUpTo: messageId };
  await db.person.upsert({ where: { id }, update, create: { id, createdAt: at, ...update } });
  // Their channel is open now, so their messages need not wait for a turn to open it.
  await db.outbox.updateMany({ where: { lane: laneOfPerson(id), retryAt: { gt: 0 } }, data: { retryAt: 0 } });
}

export function findPerson({ db }: Store, id: string): Promise<Person | null> {
  return db.person.findUnique({ where: { id } });
}

export async function findPeople({ sql }: Transaction, ids: string[]): Promise<Person[]> {
  if (ids.length === 0) return [];
  const people = await sql.run<Person>(Prisma.sql`SELECT * FROM "Person" WHERE "id" IN (${listOf(ids)})`);
  return people.map((person) => ({ ...person, reminders: Boolean(person.reminders) }));
}

export async function setReminders({ db }: Store, id: string, reminders: boolean, now: number): Promise<void> {
  await db.person.upsert({ where: { id }, update: { reminders }, create: { id, createdAt: now, reminders } });
}

/** Changes nothing for somebody whose channel is known, as their DMs may have been read further. */
export async function addDmChannel({ db }: Transaction, { userId, channelId, messageId, at }: Read): Promise<void> {
  await db.$executeRaw`INSERT INTO "Person" ("id", "createdAt", "dmChannelId", "readUpTo")
    VALUES (${userId}, ${at}, ${channelId}, ${messageId})
    ON CONFLICT ("id") DO UPDATE SET "dmChannelId" = ${channelId}, "readUpTo" = ${messageId}
    WHERE "Person"."dmChannelId" IS NULL`;
}

export async function deletePerson({ db }: Store, id: string): Promise<void> {
  // The range lets an index be used, and holds all their keys whether or not the database's order heeds punctuation.
  const theirBoards = {
    key: { gte: laneOfPerson(id), lt: `${laneOfPerson(id)}zz` },
    OR: [{ key: laneOfPerson(id) }, { key: { startsWith: dmName(id, '') } }],
  };
  await db.$transaction([
    db.outbox.deleteMany({ where: { lane: laneOfPerson(id) } }),
    db.lane.deleteMany({ where: { id: laneOfPerson(id) } }),
    db.board.deleteMany({ where: theirBoards }),
    db.subscription.deleteMany({ where: { userId: id } }),
    db.person.deleteMany({ where: { id } }),
  ]);
}

export function countNewDms({ db }: Store, since: number): Promise<number> {
  return db.person.count({ where: { createdAt: { gt: since }, dmChannelId: { not: null } } });
}
