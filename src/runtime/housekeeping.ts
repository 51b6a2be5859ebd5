import { HOUR } from '../lib/time/units.js';
import { GRACE_DAYS } from '../match/state/limits.js';
import { purge } from '../store/purge.js';
import { backUpDaily } from '../store/sqlite/backup.js';
import { isDamage } from '../store/sqlite/soundness.js';
import { Loop } from './loop.js';
import type { Services } from './services.js';

const POLL_MS = 10_000;

const DAMAGED =
  'the database is damaged, so no backup was made and the older ones are kept: stop the bot and run invisible-hand restore';

/** Once an hour: deletes what has been kept long enough, and makes the day's backup if it is missing. */
export function housekeeping({ store, log, now }: Services): Loop {
  let doneAt = Number.NEGATIVE_INFINITY;
  const reportDamage = (err: unknown): void => {
    if (!isDamage(err)) throw err;
    log.error({ err }, DAMAGED);
  };
  return new Loop('housekeeping', POLL_MS, log, async () => {
    if (now() - doneAt < HOUR) return;
    doneAt = now();
    try {
      await purge(store, now(), GRACE_DAYS);
    } finally {
      if (store.file) await backUpDaily(store.file, now()).catch(reportDamage);
    }
  });
}
