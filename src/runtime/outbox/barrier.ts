import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../lib/lists.js';
import { SECOND } from '../../lib/time/units.js';
import { addToOutbox, countReady, type NewOutboxRow } from '../../store/outbox.js';
import type { Services } from '../services.js';
import type { Unsent } from './erasure.js';
import { toRows } from './rows.js';

const POLL_MS = 50;
/** A process that is down has nothing in flight, and never takes its barriers. */
const PATIENCE_MS = 10 * SECOND;

/**
 * Waits for any of these messages that another process is sending. A lane takes one thing at a time, so they have
 * arrived once a barrier behind them has gone, or their lane is resting. Returns whether any was another process's.
 */
export async function finishSendingElsewhere(services: Services, unsent: Unsent[]): Promise<boolean> {
  const { store, shards, now } = services;
  const byLane = new Map<string, NewOutboxRow>();
  for (const { row, message } of unsent) {
    const isBarrier = 'task' in message && message.task === 'barrier';
    if (shards.ids.includes(row.shard) || isBarrier || !('to' in message)) continue;
    const barrier = at(toRows(services, [{ task: 'barrier', to: message.to }], { gameId: null, guildId: null }), 0);
    byLane.set(row.lane, { ...barrier, lane: row.lane, shard: row.shard });
  }
  const barriers = [...byLane.values()];
  if (barriers.length === 0) return false;
  await addToOutbox(store, barriers);
  const until = performance.now() + PATIENCE_MS;
  while (performance.now() < until && (await countReady(store, barriers, now())) > 0) await sleep(POLL_MS);
  return true;
}
