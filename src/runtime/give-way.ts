import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';

/** How long work may go on without a pause. */
const SLICE_MS = 3;
/** A move takes several turns of the event loop, so one turn would not be enough. */
const PAUSE_MS = 2;
/** On a bot that is never idle, long work must still end. */
const MOST_PAUSES = 6;
/** The share of a pause for which the event loop was in use. */
const IDLE_BELOW = 0.2;

/** If all that waited went on together, their steps would add up to one long stall. */
const turns = new Mutex();
let resumedAt = 0;

async function wasIdleForAPause(): Promise<boolean> {
  const before = performance.eventLoopUtilization();
  await sleep(PAUSE_MS);
  return performance.eventLoopUtilization(before).utilization < IDLE_BELOW;
}

/** Long work calls this between its steps. It waits until the moves that those held up have been answered. */
export async function giveWay(): Promise<void> {
  if (performance.now() - resumedAt < SLICE_MS) return;
  await turns.runExclusive(async () => {
    for (let pauses = 0, idle = false; !idle && pauses < MOST_PAUSES; pauses++) idle = await wasIdleForAPause();
    resumedAt = performance.now();
  });
}
