import { HOUR, SECOND } from '../lib/time/units.js';
import { GRACE_DAYS } from '../match/state/limits.js';
import { expireErasures } from '../store/erasures/erasures.js';
import { purge } from '../store/purge.js';
import { backUpDaily, isNearlyFull } from '../store/sqlite/backup.js';
import { expireBackups } from '../store/sqlite/expiry.js';
import { isDamage } from '../store/sqlite/soundness.js';
import { Loop } from './loop.js';
import type { Services } from './services.js';

const POLL_MS = 5 * SECOND;

/** Deleted data must be off the disk within a minute, even if one try finds a backup being made. */
const SCRUB_EVERY_MS = 20 * SECOND;

const DAMAGED =
  'the database is damaged, so no backup was made and the older ones are kept: stop the bot and run invisible-hand restore';

/** Does a chore at the start, and then this often by the bot's clock. */
export function every(ms: number, name: string, { log, now }: Services, chore: () => Promise<void>): Loop {
  let doneAt = Number.NEGATIVE_INFINITY;
  return new Loop(name, POLL_MS, log, async () => {
    if (Math.abs(now() - doneAt) < ms) return;
    doneAt = now();
    await chore();
  });
}

async function keepBackups({ log, now, alert }: Services, file: string): Promise<void> {
  if (isNearlyFull(file)) alert?.('disk');
  try {
    await backUpDaily(file, now());
  } catch (err) {
    alert?.(isDamage(err) ? 'damage' : 'backup');
    if (!isDamage(err)) throw err;
    log.error({ err }, DAMAGED);
  }
  await expireBackups(file, now());
}

/** Deletes what has been kept long enough, makes the day's backup, and gets what has been deleted off the disk. */
export function housekeeping(services: Services): Loop[] {
  const { store, log, now } = services;
  return [
    every(HOUR, 'housekeeping', services, async () => {
      try {
        await purge(store, now(), GRACE_DAYS);
        await expireErasures(store, now());
      } finally {
        if (store.file) await keepBackups(services, store.file);
      }
    }),
    every(SCRUB_EVERY_MS, 'scrubbing', services, async () => {
      if (!(await store.scrub())) log.info('deleted data stays on the disk while something else uses the database');
    }),
  ];
}
