import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, SECOND } from '../../lib/time/units.js';
import { markUnscorable, retryUnscorable, type UnscoredFilter, unscoredGames } from '../../store/results.js';
import { Loop } from '../loop.js';
import { NoSuchGame, NotSaved } from '../queue.js';
import type { Runtime } from '../runtime.js';

/** Few enough that a move which shares their commit is not kept waiting. */
const BATCH_SIZE = 10;

type Needs = Pick<Runtime, 'store' | 'queue' | 'log'>;

/** Any change to a finished game stores its results, and takes the buttons off the panels that it left standing. */
async function fillBatch({ store, queue, log }: Needs, filter: UnscoredFilter): Promise<boolean> {
  const fill = (id: string): Promise<void> =>
    queue
      .change(id, () => {})
      .catch(async (err: unknown) => {
        if (err instanceof NotSaved) throw err;
        if (err instanceof NoSuchGame) return;
        log.error({ err, game: id }, 'a finished game could not be read, and is left out of records and tables');
        await markUnscorable(store, id);
      });
  const ids = await unscoredGames(store, filter, BATCH_SIZE);
  await Promise.all(ids.map(fill));
  return ids.length === BATCH_SIZE;
}

/** Stores the results that an answer needs, ahead of the rest. */
export async function fillResults(runtime: Needs, filter: UnscoredFilter): Promise<void> {
  while (await fillBatch(runtime, filter));
}

/** Works through the games that format 1 left without results. It rests as long as it works, to leave room for play. */
export class Backfill extends Loop {
  #behind = true;

  constructor(runtime: Needs) {
    let retried = false;
    super('backfill', HOUR, runtime.log, async () => {
      const began = performance.now();
      let more = false;
      try {
        if (!retried) await retryUnscorable(runtime.store);
        retried = true;
        more = await fillBatch(runtime, {});
      } finally {
        this.#behind = more;
      }
      if (!more) return;
      await sleep(Math.min(SECOND, performance.now() - began));
      this.wake();
    });
  }

  get behind(): boolean {
    return this.#behind;
  }
}
