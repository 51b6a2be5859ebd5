import { setTimeout as sleep } from 'node:timers/promises';
import { type Receipts, recordReceipts } from '../../store/outbox.js';
import { Loop } from '../loop.js';
import type { Runtime } from '../runtime.js';
import { deliver } from './deliver.js';
import { collectDeliveries } from './deliveries.js';
import type { Sender } from './sender.js';

/** Enough to fill Discord's request budget, and few enough that an urgent message soon gets a place. */
const MOST_LANES = 48;

/** How often to look for messages that another process wrote, or that are due another try. */
const POLL_MS = 250;

/** A round costs two commits however few messages it has, so it waits a moment for those still on their way. */
const GATHER_MS = 8;

/** Sends stored messages, in order within each lane, until Discord has each of them once. */
export class Outbox {
  readonly #runtime: Runtime;
  readonly #sender: Sender;
  readonly #loop: Loop;
  /** A lane stays busy until its receipt is on disk. */
  readonly #busy = new Map<string, Promise<void>>();
  #arrived: { lane: string; receipt: Partial<Receipts> }[] = [];

  constructor(runtime: Runtime, sender: Sender) {
    this.#runtime = runtime;
    this.#sender = sender;
    this.#loop = new Loop('outbox', POLL_MS, runtime.log, () => this.#round());
  }

  start(): void {
    this.#loop.start();
  }

  wake(): void {
    this.#loop.wake();
  }

  /** Finishes what is in flight. The rest waits in the database. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    await Promise.all(this.#busy.values());
    await this.#record();
  }

  async #round(): Promise<void> {
    if (this.#busy.size > this.#arrived.length) await sleep(GATHER_MS);
    await this.#record();
    const free = MOST_LANES - this.#busy.size;
    if (free === 0) return;
    for (const delivery of await collectDeliveries(this.#runtime, [...this.#busy.keys()], free)) {
      const { lane } = delivery.row;
      const sent = deliver(this.#runtime, this.#sender, delivery).then((receipt) => {
        this.#arrived.push({ lane, receipt });
        this.wake();
      });
      this.#busy.set(lane, sent);
    }
  }

  async #record(): Promise<void> {
    const arrived = [...this.#arrived];
    if (arrived.length === 0) return;
    const receipts = arrived.map(({ receipt }) => receipt);
    await recordReceipts(this.#runtime.store, {
      done: receipts.flatMap(({ done }) => done ?? []),
      shown: receipts.flatMap(({ shown }) => shown ?? []),
      gone: receipts.flatMap(({ gone }) => gone ?? []),
      stalled: receipts.flatMap(({ stalled }) => stalled ?? []),
      lanes: receipts.flatMap(({ lanes }) => lanes ?? []),
      added: receipts.flatMap(({ added }) => added ?? []),
    });
    this.#arrived = this.#arrived.slice(arrived.length);
    for (const { lane } of arrived) this.#busy.delete(lane);
  }
}
