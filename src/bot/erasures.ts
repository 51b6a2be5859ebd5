import { carryOut } from '../controls/privacy.js';
import { MINUTE } from '../lib/time/units.js';
import { every } from '../runtime/housekeeping.js';
import type { Loop } from '../runtime/loop.js';
import { Queue } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { type Erasure, reopenErasures, unfinishedErasures } from '../store/erasures/erasures.js';
import { aliveAt } from '../store/shards.js';

/** One that fails holds up neither the others nor the games. */
async function finish(runtime: Runtime, erasures: Erasure[]): Promise<void> {
  for (const erasure of erasures) {
    await carryOut(runtime, erasure).catch((err: unknown) =>
      runtime.log.error({ err }, 'an erasure could not be finished, and will be tried again'),
    );
  }
}

/**
 * Finishes the erasures that a crash interrupted or a restore undid, before the bot logs in. Discord has not yet said
 * what time it is, and no downtime has been given back, so they happen at the moment when the bot was last alive.
 */
export async function catchUpOnErasures(runtime: Runtime): Promise<void> {
  const { store, log } = runtime;
  await reopenErasures(store);
  const erasures = await unfinishedErasures(store);
  if (erasures.length === 0) return;
  log.info({ erasures: erasures.length }, 'finishing erasures that were interrupted, or made since the backup');
  const stoppedAt = (await aliveAt(store, 0)) ?? runtime.now();
  const then = { ...runtime, now: () => stoppedAt };
  await finish({ ...then, queue: new Queue(then, runtime.wakeOutbox) }, erasures);
}

/** Nobody is left half forgotten by a full disk. An erasure that began within the minute may still be under way. */
export function retryErasures(runtime: Runtime): Loop {
  return every(MINUTE, 'erasures', runtime, async () => {
    const stuck = (await unfinishedErasures(runtime.store)).filter(({ at }) => runtime.now() - at >= MINUTE);
    await finish(runtime, stuck);
  });
}
