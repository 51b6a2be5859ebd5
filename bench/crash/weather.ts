import { setTimeout as sleep } from 'node:timers/promises';
import type { Faults } from '../../src/fake-discord/index.js';
import { AFTER_STORE } from '../../src/fake-discord/index.js';
import type { Dice } from './dice.js';

/** The outbox's first retry falls within it. A restart or an outage never does. */
export const NONCE_LIFE_MS = 400;

const RATES = {
  rateLimit: 0.02,
  serverError: 0.02,
  errorAfterStore: 0.01,
  dropAfterStore: 0.01,
  closeAfterStore: 0.01,
  repeatEvent: 0.05,
};

/** Spoils requests, sockets and the whole service until `signal` aborts, and then leaves them all in order. */
export async function makeWeather(faults: Faults, dice: Dice, signal: AbortSignal): Promise<void> {
  const wait = (least: number, most: number): Promise<void> => sleep(dice.between(least, most), undefined, { signal });
  faults.set({ ...RATES, seed: dice.between(1, 2 ** 30) });
  try {
    for (;;) {
      // Threads are too few for the rates to find them.
      if (dice.chance(0.3)) faults.once('POST /channels/{channel_id}/threads', dice.pick(AFTER_STORE));
      await wait(2000, 10_000);
      if (dice.chance(0.7)) {
        faults.dropSockets();
        continue;
      }
      faults.outage(true);
      await wait(2 * NONCE_LIFE_MS, 5 * NONCE_LIFE_MS);
      faults.outage(false);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    faults.clear();
  }
}
