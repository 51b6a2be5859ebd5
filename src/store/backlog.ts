import type { Store } from './store.js';

export interface Backlog {
  outgoing: number;
  /** Leaving out messages that are waiting for a dead channel, which would otherwise be the oldest for days. */
  oldestAt: number | null;
  earliestDueAt: number | null;
}

export async function backlog({ db }: Store, shards: number[], now: number): Promise<Backlog> {
  const shard = { in: shards };
  const [outgoing, oldest, earliest] = await Promise.all([
    db.outbox.count({ where: { shard } }),
    db.outbox.aggregate({ where: { shard, retryAt: { lte: now } }, _min: { writtenAt: true } }),
    db.game.aggregate({ where: { shard, dueAt: { lte: now } }, _min: { dueAt: true } }),
  ]);
  return { outgoing, oldestAt: oldest._min.writtenAt, earliestDueAt: earliest._min.dueAt };
}
