import type { Store } from './store.js';

export interface Shards {
  ids: number[];
  count: number;
}

/** Discord's own formula, so a game belongs to the process that hears its server. */
export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

export async function recordAlive({ db }: Store, ids: number[], aliveAt: number): Promise<void> {
  await db.shard.updateMany({ where: { id: { in: ids } }, data: { aliveAt } });
}

/**
 * Credits a shard's open games with the time since it was last alive, in one commit with its new heartbeat.
 * Games due before `wakeUntil(lost)` are made due now; the rest collect when they are next touched.
 */
export function creditDowntime(
  { db }: Store,
  shard: { id: number; count: number },
  now: number,
  wakeUntil: (lost: number) => number,
): Promise<number> {
  return db.$transaction(async (tx) => {
    const last = await tx.shard.findUnique({ where: { id: shard.id } });
    await tx.shard.upsert({ where: { id: shard.id }, update: { aliveAt: now }, create: { ...shard, aliveAt: now } });
    const lost = last ? Math.max(0, now - last.aliveAt) : 0;
    if (lost === 0) return 0;
    const open = { shard: shard.id, dueAt: { not: null } };
    await tx.game.updateMany({ where: open, data: { owedMs: { increment: lost } } });
    await tx.game.updateMany({ where: { ...open, dueAt: { gt: now, lte: wakeUntil(lost) } }, data: { dueAt: now } });
    return lost;
  });
}
