import { HOUR } from '../games/settings.js';
import { backUpDaily } from '../store/backup.js';
import { purge } from '../store/purge.js';
import { GRACE_DAYS } from './limits.js';
import { Loop } from './loop.js';
import type { Surroundings } from './runtime.js';

const POLL_MS = 10_000;

/** Once an hour: deletes what has been kept long enough, and makes the day's backup if it is missing. */
export function housekeeping({ store, log, now }: Surroundings): Loop {
  let doneAt = Number.NEGATIVE_INFINITY;
  return new Loop('housekeeping', POLL_MS, log, async () => {
    if (now() - doneAt < HOUR) return;
    doneAt = now();
    await purge(store, now(), GRACE_DAYS);
    if (store.file) await backUpDaily(store.file, now());
  });
}
