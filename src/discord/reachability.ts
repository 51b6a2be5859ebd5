import { setTimeout as sleep } from 'node:timers/promises';
import { type APIUser, type REST, RequestMethod, Routes, Status, type WebSocketShard } from 'discord.js';
import { SECOND } from '../lib/time/units.js';
import { NotYet } from '../runtime/outbox/sender.js';
import type { Reachability } from '../runtime/time/scheduler.js';
import type { Budget } from './budget.js';
import type { BotClient } from './login.js';
import type { Transport } from './transport.js';

/** A lone 502 is no outage. */
const TRIES = 3;
/** Well inside the 120 sends a minute that a gateway connection is allowed. */
const LEAST_BETWEEN_HEARTBEATS = SECOND;
const LOOK_EVERY_MS = 10;

interface Parts {
  client: BotClient;
  rest: REST;
  transport: Transport;
  budget: Budget;
  now(): number;
  /** How long an answer may take. */
  patienceMs: number;
  /** Told the time on each answer, and how long that took. */
  onTime(stated: number, took: number): void;
}

/**
 * Whether the bot can really hear and answer. discord.js says Ready for two minutes on a dead socket and knows nothing
 * of HTTP, so this asks: a heartbeat for each shard, and one cheap request.
 */
export class DiscordReachability implements Reachability {
  #answeredAt = Number.NEGATIVE_INFINITY;
  /** By shard: when it last acknowledged a heartbeat, by the bot's clock and by the monotonic one. */
  readonly #heard = new Map<number, { at: number; tick: number }>();

  constructor(private readonly parts: Parts) {}

  get patienceMs(): number {
    return this.parts.patienceMs;
  }

  async check(shards: number[], within: number): Promise<number[]> {
    const [answers, ...hears] = await Promise.all([
      this.#answers(within),
      ...shards.map((id) => this.#hears(id, within)),
    ]);
    return answers ? shards.filter((_, index) => hears[index]) : [];
  }

  lastWorkedAt(shard: number): number {
    const heard = this.#heard.get(shard);
    return heard ? Math.min(this.#answeredAt, heard.at) : this.#answeredAt;
  }

  async #answers(within: number): Promise<boolean> {
    const { now, budget, transport, patienceMs } = this.parts;
    if (!transport.held && now() - this.#answeredAt < within) return true;
    for (let tries = 1; tries <= TRIES; tries++) {
      const answer = await budget.spend(() => this.#ask(), true);
      if (answer === 'ok') this.#answeredAt = now();
      if (answer !== 'failed') return answer === 'ok';
      await sleep(patienceMs / 20);
    }
    return false;
  }

  async #ask(): Promise<'ok' | 'failed' | 'silent'> {
    const { rest, patienceMs, onTime } = this.parts;
    const [began, signal] = [performance.now(), AbortSignal.timeout(patienceMs)];
    const asking = async (): Promise<'ok'> => {
      const response = await rest.queueRequest({ fullRoute: Routes.user(), method: RequestMethod.Get, signal });
      // A proxy's excuses can come with a 200, and in JSON.
      if (!((await response.json()) as Partial<APIUser>).id) throw new Error('The answer is not Discord’s');
      onTime(Date.parse(response.headers.get('date') ?? ''), performance.now() - began);
      return 'ok';
    };
    // discord.js sleeps out a brief 429 whatever the signal says.
    const silence = sleep(patienceMs, 'silent' as const, { ref: false });
    const failure = (error: unknown): 'silent' | 'failed' =>
      signal.aborted || error instanceof NotYet ? 'silent' : 'failed';
    return Promise.race([asking().catch(failure), silence]);
  }

  async #hears(id: number, within: number): Promise<boolean> {
    const { client, now, patienceMs } = this.parts;
    const [shard, heard, began] = [client.ws.shards.get(id), this.#heard.get(id), performance.now()];
    if (shard?.status !== Status.Ready || !(await client.isConnected(id))) return false;
    if (heard && began - heard.tick < LEAST_BETWEEN_HEARTBEATS) heard.at = now();
    if (heard && now() - heard.at < within) return true;
    const before = acknowledgedAt(shard);
    try {
      await client.sendHeartbeat(id);
    } catch {
      return false;
    }
    while (acknowledgedAt(shard) === before) {
      if (!(await client.isConnected(id)) || performance.now() - began > patienceMs) return false;
      await sleep(LOOK_EVERY_MS);
    }
    this.#heard.set(id, { at: now(), tick: performance.now() });
    return true;
  }
}

/** discord.js times every acknowledgement from its own last heartbeat, so the sum is when the latest arrived. */
function acknowledgedAt({ lastPingTimestamp, ping }: WebSocketShard): number {
  return lastPingTimestamp + ping;
}
