import { HOUR } from '../lib/time/units.js';
import { GRACE_DAYS } from '../match/state/limits.js';
import { backUpDaily } from '../store/backup.js';
import { purge } from '../store/purge.js';
import { Loop } from './loop.js';
import type { Services } from './services.js';

const POLL_MS = 10_000;

/** Once an hour: deletes what has been kept long enough, and makes the day's backup if it is missing. */
export function housekeeping({ store, log, now }: Services): Loop {
  let doneAt = Number.NEGATIVE_INFINITY;
  return new Loop('housekeeping', POLL_MS, log, async () => {
    if (now() - doneAt < HOUR) return;
    doneAt = now();
    await purge(store, now(), GRACE_DAYS);
    if (store.file) await backUpDaily(store.file, now());
  });
}
