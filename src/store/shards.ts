import { chunks, range } from '../lib/lists.js';
import { PERSON, personInLane } from '../match/state/messages/lanes.js';
import { Prisma } from './generated/sqlite/client.js';
import type { Store } from './store.js';

export interface Shards {
  ids: number[];
  count: number;
}

/** Discord's own formula, so a game belongs to the process that hears its server. */
export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

/** A lane keeps its order only if one process sends all of it, so a person's DMs go by their own id, whatever the game. */
export function shardOfLane(lane: string, guildId: string | null, count: number): number {
  return count === 1 ? 0 : shardOf(personInLane(lane) ?? guildId ?? '0', count);
}

/** By hand, since Prisma would compile and keep a new plan for every heartbeat (see `upTo`). */
export async function recordAlive({ db }: Store, ids: number[], aliveAt: number): Promise<void> {
  if (ids.length > 0)
    await db.$executeRaw`UPDATE "Shard" SET "aliveAt" = ${aliveAt} WHERE "id" IN (${Prisma.join(ids)})`;
}

export async function aliveAt({ db }: Store, id: number): Promise<number | null> {
  return (await db.shard.findUnique({ where: { id } }))?.aliveAt ?? null;
}

/** Deals everything out again when the number of shards has changed. Doing it twice does no harm. */
export async function reshard({ db }: Store, count: number): Promise<void> {
  const stale = await db.shard.findMany({ where: { count: { not: count } } });
  if (stale.length === 0) return;
  const lastAlive = Math.min(...stale.map((shard) => shard.aliveAt));
  const guildIds = (await db.server.findMany({ select: { id: true } })).map(({ id }) => id);
  await db.$transaction(async (tx) => {
    if ((await tx.shard.deleteMany({ where: { count: { not: count } } })).count === 0) return;
    await tx.outbox.updateMany({ where: { gameId: null }, data: { shard: 0 } });
    for (const shard of range(count)) {
      await tx.shard.createMany({ data: { id: shard, count, aliveAt: lastAlive } });
      const served = guildIds.filter((id) => shardOf(id, count) === shard);
      for (const some of chunks(served, 500)) {
        const where = { guildId: { in: some } };
        await tx.game.updateMany({ where, data: { shard } });
        await tx.club.updateMany({ where, data: { shard } });
        await tx.outbox.updateMany({ where: { game: where }, data: { shard } });
      }
    }
    for (const { lane } of await tx.outbox.groupBy({ by: ['lane'], where: { lane: { startsWith: PERSON } } })) {
      await tx.outbox.updateMany({ where: { lane }, data: { shard: shardOfLane(lane, null, count) } });
    }
  });
}

/** Told that another copy of the bot still serves a shard. Whoever gives one waits for that copy to stop. */
export type OnWait = (shard: number) => void;
