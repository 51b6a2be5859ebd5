import { SECOND } from '../lib/time/units.js';
import { aliveAt } from '../store/shards.js';
import { Loop } from './loop.js';
import type { Services } from './services.js';

/** Three missed heartbeats. */
const SILENT_AFTER_MS = 6 * SECOND;

/**
 * Every DM goes to shard 0, so while that is down nobody anywhere can use their panel there. The other processes
 * watch its heartbeat, and count its absence as their own downtime.
 */
export function watchLead({ store, log }: Services): { loop: Loop; isUp(): boolean } {
  let lastBeat: number | null = null;
  let heardAt = Date.now();
  const loop = new Loop('lead watch', SECOND, log, async () => {
    const beat = await aliveAt(store, 0);
    if (beat !== lastBeat) [lastBeat, heardAt] = [beat, Date.now()];
  });
  return { loop, isUp: () => Date.now() - heardAt < SILENT_AFTER_MS };
}
