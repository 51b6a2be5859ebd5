import { setTimeout as sleep } from 'node:timers/promises';
import { holdLane, isDmLane, type Receipts, recordReceipts, stalledLanes } from '../../store/outbox.js';
import { Loop } from '../loop.js';
import type { Runtime } from '../runtime.js';
import type { Strikes } from '../strikes.js';
import { deliver } from './deliver.js';
import { collectDeliveries } from './deliveries.js';
import { channelOf } from './rows.js';
import type { Sender } from './sender.js';

/** Enough to fill Discord's request budget, and few enough that an urgent message soon gets a place. */
const MOST_LANES = 48;

/** How often to look for messages that another process wrote, or that are due another try. */
const POLL_MS = 250;

/** A round costs two commits however few messages it has, so it waits a moment for those still on their way. */
const GATHER_MS = 8;
const MOST_GATHERS = 5;

/** Sends stored messages, in order within each lane, until Discord has each of them once. */
export class Outbox {
  readonly #runtime: Runtime;
  readonly #sender: Sender;
  readonly #strikes: Strikes;
  readonly #loop: Loop;
  /** A lane stays busy until its receipt is on disk. */
  readonly #busy = new Map<string, Promise<void>>();
  #arrived: { lane: string; receipt: Partial<Receipts> }[] = [];
  #mended: ((channelId: string) => boolean)[] = [];

  constructor(runtime: Runtime, sender: Sender, strikes: Strikes) {
    this.#strikes = strikes;
    this.#runtime = runtime;
    this.#sender = sender;
    this.#loop = new Loop('outbox', POLL_MS, runtime.log, () => this.#round());
  }

  /** Whether a call of `retry` has yet to take effect. */
  get retrying(): boolean {
    return this.#mended.length > 0;
  }

  start(): void {
    this.#loop.start();
  }

  wake(): void {
    this.#loop.wake();
  }

  /** These channels may take messages again, so theirs are tried at once, as are any that are being refused just now. */
  retry(mended: (channelId: string) => boolean): void {
    const ask = (): void => {
      this.#mended.push(mended);
      this.wake();
    };
    ask();
    for (const [lane, sent] of this.#busy) if (!isDmLane(lane) && mended(channelOf(lane))) void sent.then(ask);
  }

  /** Finishes what is in flight. The rest waits in the database. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    await Promise.all(this.#busy.values());
    await this.#record();
  }

  /** It goes on waiting only while answers keep coming. */
  async #gather(): Promise<void> {
    for (let turn = 0, seen = -1; turn < MOST_GATHERS && seen < this.#arrived.length; turn++) {
      seen = this.#arrived.length;
      if (seen < this.#busy.size) await sleep(GATHER_MS);
    }
  }

  async #round(): Promise<void> {
    await this.#gather();
    const mended = [...this.#mended];
    await this.#record();
    if (mended.length > 0) await this.#release(mended);
    const free = MOST_LANES - this.#busy.size;
    if (free === 0 || this.#sender.held) return;
    for (const delivery of await collectDeliveries(this.#runtime, [...this.#busy.keys()], free)) {
      const { lane } = delivery.row;
      const sent = deliver({ runtime: this.#runtime, sender: this.#sender, strikes: this.#strikes, delivery }).then(
        (receipt) => {
          this.#arrived.push({ lane, receipt });
          this.wake();
        },
      );
      this.#busy.set(lane, sent);
    }
  }

  async #release(mended: ((channelId: string) => boolean)[]): Promise<void> {
    const { store, shards, now } = this.#runtime;
    for (const lane of await stalledLanes(store, shards.ids, now())) {
      if (mended.some((isMended) => isMended(channelOf(lane)))) await holdLane(store, lane, 0);
    }
    this.#mended = this.#mended.slice(mended.length);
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
      waiting: receipts.flatMap(({ waiting }) => waiting ?? []),
      lanes: receipts.flatMap(({ lanes }) => lanes ?? []),
      added: receipts.flatMap(({ added }) => added ?? []),
    });
    this.#arrived = this.#arrived.slice(arrived.length);
    for (const { lane } of arrived) this.#busy.delete(lane);
  }
}
