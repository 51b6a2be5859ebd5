import type { Card } from '../lib/card.js';
import type { OutboxRow } from '../store/outbox.js';
import type { Operator } from './operator.js';
import type { Queue } from './queue.js';
import type { Services } from './services.js';

/** Whether a server lets someone write in it. It is unknown if Discord would not say. */
export type Membership = 'member' | 'timedOut' | 'gone' | 'unknown';

export interface Runtime extends Services {
  queue: Queue;
  operator: Operator;
  membershipOf(guildId: string, userId: string): Promise<Membership>;
  /** Makes a public thread now, for an answer that has to link to it. */
  openThread(channelId: string, name: string): Promise<string>;
  /** Tells the outbox that there is something new to send. */
  wakeOutbox: () => void;
  /** Waits for this process's messages in flight that are to or about a person. Returns whether there were any. */
  finishSending(userId: string): Promise<boolean>;
  /** Reports sit above the runtime, so the way to one is handed in. */
  debrief(gameId: string): Promise<Card | null>;
  /** So do clubs. */
  adoptCards(row: OutboxRow, after?: string): Promise<void>;
}
