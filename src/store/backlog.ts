import type { Store } from './store.js';

export interface Backlog {
  letters: number;
  /** Leaving out letters that are waiting for a dead channel, which would otherwise be the oldest for days. */
  oldestLetterAt: number | null;
  earliestDueAt: number | null;
}

export async function backlog({ db }: Store, shards: number[], now: number): Promise<Backlog> {
  const shard = { in: shards };
  const [letters, oldest, earliest] = await Promise.all([
    db.letter.count({ where: { shard } }),
    db.letter.aggregate({ where: { shard, retryAt: { lte: now } }, _min: { writtenAt: true } }),
    db.game.aggregate({ where: { shard, dueAt: { lte: now } }, _min: { dueAt: true } }),
  ]);
  return { letters, oldestLetterAt: oldest._min.writtenAt, earliestDueAt: earliest._min.dueAt };
}
