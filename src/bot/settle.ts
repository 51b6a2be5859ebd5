import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '../runtime/runtime.js';
import { dueClubs } from '../store/clubs.js';
import { dueGames } from '../store/games.js';
import { countOutbox } from '../store/outbox.js';

const LOOK_EVERY_MS = 2;
const WHILE_SENDING_MS = 6;

interface Worker {
  wake(): void;
  hasWork?(): Promise<boolean>;
}

async function hasDueWork({ store, shards, now }: Runtime, loops: Worker[]): Promise<boolean> {
  // First, as a look at the unread may clear some, and so let a game fall due.
  for (const loop of loops) if (await loop.hasWork?.()) return true;
  return (
    (await dueGames(store, shards.ids, now(), 1)).length > 0 || (await dueClubs(store, shards.ids, now())).length > 0
  );
}

/**
 * For whoever moves the bot's clock, as the sandbox and the demo do. Work can be between the database and memory
 * while one look is taken, so it takes two calm ones in a row. Looks and wakes cost queries, which would slow the very
 * work that is awaited, so a busy bot is left alone.
 */
export async function settle(runtime: Runtime, loops: Worker[], working: () => boolean): Promise<void> {
  const sending = async (): Promise<boolean> =>
    (await countOutbox(runtime.store, runtime.now() + runtime.gatherMs)) > 0;
  let due = true;
  for (let calm = 0; calm < 2; calm = due || working() ? 0 : calm + 1) {
    if (due) for (const loop of loops) loop.wake();
    await sleep(LOOK_EVERY_MS);
    for (; working() || (await sending()); calm = 0) await sleep(WHILE_SENDING_MS);
    due = await hasDueWork(runtime, loops);
  }
}
