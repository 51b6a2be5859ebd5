import type { Read } from '../match/play/draft.js';
import type { Person } from './generated/sqlite/client.js';
import type { Store, Transaction } from './store.js';

export async function markRead(tx: Transaction, { userId: id, channelId, messageId, at }: Read): Promise<void> {
  const update = { dmChannelId: channelId, readUpTo: messageId };
  await tx.person.upsert({ where: { id }, update, create: { id, createdAt: at, ...update } });
  // Their channel is open now, so their messages need not wait for a turn to open it.
  await tx.outbox.updateMany({ where: { lane: `@${id}`, retryAt: { gt: 0 } }, data: { retryAt: 0 } });
}

export async function findPeople({ db }: Store, ids: string[]): Promise<Person[]> {
  return ids.length === 0 ? [] : db.person.findMany({ where: { id: { in: ids } } });
}

type PersonUpdate = { dmChannelId?: string; reminders?: boolean };

export async function updatePerson({ db }: Store, id: string, update: PersonUpdate, now: number): Promise<void> {
  await db.person.upsert({ where: { id }, update, create: { id, createdAt: now, ...update } });
}

export async function deletePerson({ db }: Store, id: string): Promise<void> {
  await db.$transaction([
    db.outbox.deleteMany({ where: { lane: `@${id}` } }),
    db.lane.deleteMany({ where: { id: `@${id}` } }),
    db.board.deleteMany({ where: { OR: [{ key: `@${id}` }, { key: { startsWith: `@${id}.` } }] } }),
    db.person.deleteMany({ where: { id } }),
  ]);
}

/**
 * Everyone who may have written a move unheard. People go on writing to a finished game until its ending reaches them,
 * so that includes a game with messages unsent, or that ended within `margin` of shard 0's last heartbeat.
 */
export async function markUnread({ db }: Store, margin: number): Promise<void> {
  const heardAt = (await db.shard.findUnique({ where: { id: 0 } }))?.aliveAt ?? 0;
  await db.$executeRaw`UPDATE "Member" SET "unread" = true
    WHERE "gameId" IN (SELECT "id" FROM "Game" WHERE "endedAt" IS NULL AND "status" = 'running'
      UNION ALL SELECT "id" FROM "Game" WHERE "endedAt" >= ${heardAt - margin}
      UNION ALL SELECT "gameId" FROM "Letter")
    AND EXISTS (SELECT 1 FROM "Person" WHERE "Person"."id" = "Member"."userId" AND "dmChannelId" IS NOT NULL)`;
}

/** Those whose games fall due soonest come first. */
export async function unreadPeople({ db }: Store, take: number): Promise<string[]> {
  const rows = await db.member.findMany({
    where: { unread: true },
    orderBy: { game: { dueAt: 'asc' } },
    take,
    select: { userId: true },
  });
  return [...new Set(rows.map(({ userId }) => userId))];
}

export async function isUnread({ db }: Store, userId: string): Promise<boolean> {
  return (await db.member.count({ where: { userId, unread: true } })) > 0;
}

export async function clearUnread({ db }: Store, userId: string): Promise<void> {
  await db.member.updateMany({ where: { userId, unread: true }, data: { unread: false } });
}

export function countNewDms({ db }: Store, since: number): Promise<number> {
  return db.person.count({ where: { createdAt: { gt: since }, dmChannelId: { not: null } } });
}
