import { z } from 'zod';
import type { HistoryEntry } from '../match/state/history.js';
import { readStored } from '../match/state/stored.js';
import { eventsOf } from '../store/games.js';
import type { Store } from '../store/store.js';

const historyEntry = z.object({
  event: z.looseObject({ type: z.string(), audience: z.enum(['everyone', 'afterwards', 'sealed']) }),
});

export async function historyOf(store: Store, gameId: string): Promise<HistoryEntry[]> {
  return (await eventsOf(store, gameId)).map((data) => readStored(historyEntry, data).event);
}
