import { setTimeout as sleep } from 'node:timers/promises';
import { backOff } from '../lib/time/back-off.js';
import { MINUTE } from '../lib/time/units.js';
import { NotYet, Undeliverable } from '../runtime/outbox/sender.js';
import { isFinal } from './answers.js';

const RESTS = { first: 50, longest: MINUTE };

interface Patience {
  /** No try begins later than this after the first. */
  forMs?: number;
  /** Hears of each passing trouble, and may throw to give up. */
  onTrouble?(error: unknown): void;
  signal?: AbortSignal;
}

/** Tries a request that is outside the outbox until Discord takes it or gives its final word. */
export async function persist<T>(request: () => Promise<T>, patience: Patience): Promise<T> {
  const { forMs = Number.POSITIVE_INFINITY, onTrouble, signal } = patience;
  const until = performance.now() + forMs;
  for (let rested = 0; ; rested++) {
    try {
      return await request();
    } catch (error) {
      const wait = error instanceof NotYet ? error.ms : backOff(RESTS, rested);
      if (isFinal(error) || error instanceof Undeliverable || performance.now() + wait > until) throw error;
      onTrouble?.(error);
      await sleep(wait, undefined, { signal });
    }
  }
}
