import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, GatewayOpcodes, type REST, RequestMethod, Routes, Status, type WebSocketShard } from 'discord.js';
import { SECOND } from '../lib/time/units.js';
import type { Reachability } from '../runtime/scheduler.js';
import type { Budget } from './budget.js';

/** A lone 502 is no outage. */
const TRIES = 3;
/** Well inside the 120 sends a minute that a gateway connection is allowed. */
const LEAST_BETWEEN_HEARTBEATS = SECOND;
const LOOK_EVERY_MS = 10;

interface Parts {
  client: Client;
  rest: REST;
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
    const { now, budget, patienceMs } = this.parts;
    if (now() - this.#answeredAt < within) return true;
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
      // A proxy's page of excuses can come with a 200.
      await response.json();
      onTime(Date.parse(response.headers.get('date') ?? ''), performance.now() - began);
      return 'ok';
    };
    // discord.js sleeps out a 429 whatever the signal says.
    const silence = sleep(patienceMs, 'silent' as const, { ref: false });
    return Promise.race([asking().catch(() => (signal.aborted ? 'silent' : 'failed')), silence]);
  }

  async #hears(id: number, within: number): Promise<boolean> {
    const { client, now, patienceMs } = this.parts;
    const [shard, heard, began] = [client.ws.shards.get(id), this.#heard.get(id), performance.now()];
    if (shard?.status !== Status.Ready) return false;
    if (heard && began - heard.tick < LEAST_BETWEEN_HEARTBEATS) heard.at = now();
    if (heard && now() - heard.at < within) return true;
    const before = acknowledgedAt(shard);
    shard.send({ op: GatewayOpcodes.Heartbeat, d: null });
    while (acknowledgedAt(shard) === before) {
      if (shard.status !== Status.Ready || performance.now() - began > patienceMs) return false;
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
