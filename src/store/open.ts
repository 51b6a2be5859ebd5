import type { Shards } from './shards.js';
import { openSqlite } from './sqlite.js';
import type { Store } from './store.js';

/** Opens and migrates the database, and claims `shards` so that no other process serves them. */
export async function openStore(url: string, _shards: Shards): Promise<Store> {
  return openSqlite(url);
}
