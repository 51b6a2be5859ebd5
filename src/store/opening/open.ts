import { Failure } from '../../lib/failure.js';
import { type OnWait, reshard, type Shards } from '../shards.js';
import { openSqlite } from '../sqlite/open.js';
import { isPostgres, type Store } from '../store.js';

export function checkShards(url: string, shards: Shards): void {
  if (!isPostgres(url) && shards.ids.length < shards.count) {
    throw new Failure('SQLite serves one process, so leave SHARDS empty or move to PostgreSQL.');
  }
}

/** Opens and migrates the database, and claims `shards` so that no other process serves them. */
export async function openStore(url: string, shards: Shards, onWait?: OnWait): Promise<Store> {
  checkShards(url, shards);
  const store = isPostgres(url)
    ? await (await import('../postgres/open.js')).openPostgres(url, shards, onWait)
    : openSqlite(url);
  await reshard(store, shards.count).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}
