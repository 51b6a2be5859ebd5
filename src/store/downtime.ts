import { Prisma } from './generated/sqlite/client.js';
import type { Store, Transaction } from './store.js';

/** Games due before `wakeUntil(lost)` are made due now; the rest collect when they are next touched. */
type WakeUntil = (lost: number) => number;

/** In the order that a batch of moves takes them, or on PostgreSQL each could wait for the other. */
async function lockTimed({ file }: Store, tx: Transaction['db'], which: Prisma.Sql): Promise<void> {
  if (file !== null) return;
  await tx.$executeRaw`SELECT 1 FROM "Game" WHERE ${which} AND "dueAt" IS NOT NULL ORDER BY "id" FOR NO KEY UPDATE`;
}

async function credit(
  tx: Transaction['db'],
  games: Prisma.GameWhereInput,
  since: number,
  now: number,
  wakeUntil: WakeUntil,
): Promise<number> {
  const lost = now - since;
  if (lost <= 0) return 0;
  await tx.game.updateMany({ where: { ...games, dueAt: { not: null } }, data: { owedMs: { increment: lost } } });
  await tx.game.updateMany({ where: { ...games, dueAt: { gt: now, lte: wakeUntil(lost) } }, data: { dueAt: now } });
  return lost;
}

/** The least that a move needs of the database. */
export async function reachGames({ db }: Store): Promise<void> {
  await db.$queryRaw`SELECT "id" FROM "Game" WHERE "id" = ''`;
}

/**
 * Credits a shard's open games with the time `since` a trouble began, or else since the shard was last alive, in one
 * commit with its new heartbeat.
 */
export function creditDowntime(
  store: Store,
  shard: { id: number; count: number },
  now: number,
  wakeUntil: WakeUntil,
  since?: number,
): Promise<number> {
  return store.db.$transaction(async (tx) => {
    await lockTimed(store, tx, Prisma.sql`"shard" = ${shard.id}`);
    const last = await tx.shard.findUnique({ where: { id: shard.id } });
    await tx.shard.upsert({ where: { id: shard.id }, update: { aliveAt: now }, create: { ...shard, aliveAt: now } });
    // An unavailable server gets the whole of its own outage back when that ends.
    return credit(
      tx,
      { shard: shard.id, server: { unavailableAt: null } },
      since ?? last?.aliveAt ?? now,
      now,
      wakeUntil,
    );
  });
}

export async function markUnavailable({ db }: Store, id: string, now: number): Promise<void> {
  await db.server.updateMany({ where: { id, unavailableAt: null }, data: { unavailableAt: now } });
}

/** Ends a server's outage, if it had one, and credits its open games with its length. */
export async function creditServer(store: Store, id: string, now: number, wakeUntil: WakeUntil): Promise<void> {
  await store.db.$transaction(async (tx) => {
    const unavailableAt = (await tx.server.findUnique({ where: { id } }))?.unavailableAt;
    if (!unavailableAt) return;
    await lockTimed(store, tx, Prisma.sql`"guildId" = ${id}`);
    const { count } = await tx.server.updateMany({
      where: { id, NOT: { unavailableAt: null } },
      data: { unavailableAt: null },
    });
    if (count > 0) await credit(tx, { guildId: id }, unavailableAt, now, wakeUntil);
  });
}
