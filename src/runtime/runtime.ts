import type { Logger } from 'pino';
import type { Card, File } from '../games/card.js';
import type { Random } from '../games/random.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { Queue } from './queue.js';

export interface Surroundings {
  store: Store;
  log: Logger;
  now: () => number;
  random: Random;
  shards: Shards;
}

export interface Runtime extends Surroundings {
  queue: Queue;
  /** Tells the outbox that there is something new to send. */
  wakeOutbox: () => void;
  /** Reports sit above the runtime, so the way to one is handed in. */
  debrief(gameId: string): Promise<{ card: Card; files: File[] } | null>;
}
