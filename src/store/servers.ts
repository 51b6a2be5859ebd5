import type { NewOutboxRow } from './outbox.js';
import type { Store } from './store.js';

export interface StoredServer {
  data: string;
  keepDays: number;
}

export function findServer({ db }: Store, id: string): Promise<StoredServer | null> {
  return db.server.findUnique({ where: { id }, select: { data: true, keepDays: true } });
}

export async function saveServer({ db }: Store, id: string, server: StoredServer): Promise<void> {
  await db.server.upsert({ where: { id }, update: server, create: { id, ...server } });
}

export async function ensureServer({ db }: Store, id: string, server: StoredServer): Promise<void> {
  await db.server.upsert({ where: { id }, update: { removedAt: null }, create: { id, ...server } });
}

export function listServers({
  db,
}: Store): Promise<{ id: string; removedAt: number | null; unavailableAt: number | null }[]> {
  return db.server.findMany({ select: { id: true, removedAt: true, unavailableAt: true } });
}

export async function setRemoved({ db }: Store, id: string, removedAt: number | null): Promise<void> {
  await db.server.updateMany({ where: { id }, data: { removedAt } });
}

/** Queues the welcome, unless the server has had one or has games already. Returns whether it did. */
export async function claimWelcome(
  { db }: Store,
  id: string,
  server: StoredServer,
  now: number,
  card: NewOutboxRow[],
): Promise<boolean> {
  await db.server.upsert({ where: { id }, update: { id }, create: { id, ...server } });
  return db.$transaction(async (tx) => {
    const where = { id, welcomedAt: null, games: { none: {} } };
    const { count } = await tx.server.updateMany({ where, data: { welcomedAt: now } });
    if (count > 0) await tx.outbox.createMany({ data: card });
    return count > 0;
  });
}

/** When this installation first ran a release that welcomes servers, which is now if it never has. */
export async function welcomesFrom({ db }: Store, now: number): Promise<number> {
  const first = (await db.shard.aggregate({ _min: { welcomesFrom: true } }))._min.welcomesFrom;
  if (first === null) await db.shard.updateMany({ where: { welcomesFrom: null }, data: { welcomesFrom: now } });
  return first ?? now;
}
