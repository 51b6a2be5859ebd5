import { setTimeout as sleep } from 'node:timers/promises';
import { channelOf, isDmLane } from '../../match/state/messages/lanes.js';
import { holdLane, type Receipts, recordReceipts, stalledLanes } from '../../store/outbox.js';
import type { Transaction } from '../../store/store.js';
import { Loop } from '../loop.js';
import type { Runtime } from '../runtime.js';
import type { Strikes } from '../strikes.js';
import { deliver } from './deliver.js';
import { collectDeliveries, type Delivery, vacanciesBeside } from './deliveries.js';
import type { Sender } from './sender.js';

/** How often to look for messages that another process wrote, or that are due another try. */
const POLL_MS = 250;

/** A round costs a commit however few messages it has, so it waits a moment for those still on their way. */
const GATHER_MS = 8;
const MOST_GATHERS = 5;

/** Sends stored messages, in order within each lane, until Discord has each of them once. */
export class Outbox {
  readonly #loop: Loop;
  /** A lane stays busy until its receipt is on disk. */
  readonly #busy = new Map<string, { delivery: Delivery; sent: Promise<void> }>();
  readonly #arrived = new Map<string, Partial<Receipts>>();
  #mended: ((channelId: string) => boolean)[] = [];
  #lastRound: Promise<void> = Promise.resolve();
  #stopping = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly sender: Sender,
    private readonly strikes: Strikes,
    private readonly requestsPerSecond: number,
  ) {
    this.#loop = new Loop('outbox', POLL_MS, runtime.log, () => this.#nextRound());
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
    for (const [lane, { sent }] of this.#busy) if (!isDmLane(lane) && mended(channelOf(lane))) void sent.then(ask);
  }

  /** Waits for the messages in flight that are to or about this person, and records them. Returns whether there were any. */
  async finishSending(userId: string): Promise<boolean> {
    await this.#lastRound;
    const theirs = [...this.#busy.values()].filter(({ delivery }) => JSON.stringify(delivery.message).includes(userId));
    if (theirs.length === 0) return false;
    await Promise.all(theirs.map(({ sent }) => sent));
    await this.#nextRound();
    return true;
  }

  /** Finishes what is in flight. The rest waits in the database. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await this.#loop.stop();
    await this.#lastRound;
    await Promise.all([...this.#busy.values()].map(({ sent }) => sent));
    if (this.#arrived.size > 0) await this.#nextRound();
  }

  /** Two rounds at once would record a receipt twice. */
  #nextRound(): Promise<void> {
    const round = this.#lastRound.then(() => this.#round());
    this.#lastRound = round.catch(() => {});
    return round;
  }

  /** It goes on waiting only while answers keep coming. */
  async #gather(): Promise<void> {
    for (let turn = 0, seen = -1; turn < MOST_GATHERS && seen < this.#arrived.size; turn++) {
      seen = this.#arrived.size;
      if (seen < this.#busy.size) await sleep(GATHER_MS);
    }
  }

  /** One commit records what has arrived, and the attempt at whatever takes its place. */
  async #round(): Promise<void> {
    await this.#gather();
    const [runtime, arrived, mended] = [this.runtime, new Map(this.#arrived), [...this.#mended]];
    const vacancies = vacanciesBeside(
      [...this.#busy.keys()].filter((lane) => !arrived.has(lane)),
      this.requestsPerSecond,
    );
    const deliveries = await runtime.store.transaction(async (tx) => {
      await recordReceipts(tx, [...arrived.values()]);
      if (mended.length > 0) await this.#release(tx, mended);
      const takesMore = vacancies.lanes > 0 && !this.sender.held && !this.#stopping;
      return takesMore ? collectDeliveries(runtime, tx, vacancies) : [];
    });
    this.#mended = this.#mended.slice(mended.length);
    for (const lane of arrived.keys()) {
      this.#arrived.delete(lane);
      this.#busy.delete(lane);
    }
    for (const delivery of deliveries) this.#busy.set(delivery.row.lane, { delivery, sent: this.#deliver(delivery) });
  }

  async #deliver(delivery: Delivery): Promise<void> {
    const receipt = await deliver({ runtime: this.runtime, sender: this.sender, strikes: this.strikes, delivery });
    this.#arrived.set(delivery.row.lane, receipt);
    this.wake();
  }

  async #release(tx: Transaction, mended: ((channelId: string) => boolean)[]): Promise<void> {
    const { shards, now } = this.runtime;
    for (const lane of await stalledLanes(tx, shards.ids, now())) {
      if (mended.some((isMended) => isMended(channelOf(lane)))) await holdLane(tx, lane, 0);
    }
  }
}
