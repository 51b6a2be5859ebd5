import type { Logger } from 'pino';
import type { Random } from '../lib/random.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { Trouble } from './operator.js';

export interface Services {
  store: Store;
  log: Logger;
  now: () => number;
  random: Random;
  shards: Shards;
  /** How long a line waits for others to share its message. */
  gatherMs: number;
  /** Whether the bot can read plain channel messages. It is not known until the bot has logged in. */
  readsContent?(): boolean | undefined;
  /** Tells the bot's owner, unless they have been told lately. */
  alert?(trouble: Trouble): void;
}
