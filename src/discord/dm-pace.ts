import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { backOff } from '../lib/time/back-off.js';
import { HOUR, MINUTE, SECOND } from '../lib/time/units.js';
import { NotYet, Undeliverable } from '../runtime/outbox/sender.js';
import { DMS_OPENED_TOO_FAST, hasCode, QUARANTINED } from './answers.js';

export const NEW_DMS_PER_MINUTE = 20;

/** This much of the allowance may be used at once, which at the usual rate is twelve. */
export const BURST_MS = 36 * SECOND;

/** A turn that is not taken in this time is lost, or the end of an outage would let a long queue through at once. */
const TURN_LASTS_MS = 3 * SECOND;
const MOST_WAITING = 100_000;
const RESTS = { first: 30 * SECOND, longest: 15 * MINUTE };

const QUARANTINE =
  'Discord has quarantined this bot as a suspected spammer (error 20026), so it cannot DM anyone new or join servers. Games go on through My panel. Only Discord can lift it: appeal through its developer support, and lower DISCORD_NEW_DMS_PER_MINUTE.';

/** Opens DM channels slowly enough not to look like a spammer, first come first served. */
export class DmPace {
  readonly #intervalMs: number;
  /** When each person who is waiting may be written to. */
  readonly #turns = new LRUCache<string, number>({ max: MOST_WAITING });
  /** When all the turns given out so far will have been earned. */
  #earnedAt = Number.NEGATIVE_INFINITY;
  #stopped = { until: Number.NEGATIVE_INFINITY, warnings: 0 };
  #quarantinedUntil = Number.NEGATIVE_INFINITY;

  constructor(
    perMinute: number,
    private readonly now: () => number,
    private readonly log: Logger,
    private readonly onQuarantine?: () => void,
  ) {
    this.#intervalMs = MINUTE / perMinute;
  }

  /** Counts channels that were opened just before a restart. */
  spent(count: number): void {
    this.#earnedAt = this.now() + Math.min(BURST_MS, count * this.#intervalMs);
  }

  /** Throws `NotYet` until it is this person's turn. */
  async open<T>(userId: string, request: () => Promise<T>): Promise<T> {
    const now = this.now();
    if (now < this.#quarantinedUntil) throw new Undeliverable('closed-dm');
    const kept = this.#turns.get(userId);
    const turn = kept !== undefined && now <= kept + TURN_LASTS_MS ? kept : this.#nextTurn(now);
    if (turn > now) {
      this.#turns.set(userId, turn);
      throw new NotYet(turn - now);
    }
    this.#turns.delete(userId);
    try {
      const opened = await request();
      if (now >= this.#stopped.until) this.#stopped.warnings = 0;
      return opened;
    } catch (error) {
      if (error instanceof NotYet) this.#stopFor(error.ms);
      if (!hasCode(error, DMS_OPENED_TOO_FAST)) throw error;
      throw new NotYet(this.#slowDown());
    }
  }

  /** Hears of any refusal, since the sources differ on which step a quarantine stops. */
  notice(error: unknown): void {
    if (!hasCode(error, QUARANTINED) || this.now() < this.#quarantinedUntil) return;
    this.#quarantinedUntil = this.now() + HOUR;
    this.log.error({ code: QUARANTINED }, QUARANTINE);
    this.onQuarantine?.();
  }

  #nextTurn(now: number): number {
    this.#earnedAt = Math.max(this.#earnedAt, now) + this.#intervalMs;
    return Math.max(now, this.#earnedAt - Math.max(BURST_MS, this.#intervalMs));
  }

  /** Requests that were in flight together count as one warning. Returns how long is left to wait. */
  #slowDown(): number {
    if (this.now() < this.#stopped.until) return this.#stopped.until - this.now();
    const waitMs = backOff(RESTS, this.#stopped.warnings++);
    this.#stopFor(waitMs);
    this.log.warn({ waitMs }, 'Discord says that DMs are being opened too fast, so all opening waits');
    return waitMs;
  }

  /** Everyone queues again, and the first goes alone. */
  #stopFor(ms: number): void {
    this.#stopped.until = Math.max(this.#stopped.until, this.now() + ms);
    this.#turns.clear();
    this.#earnedAt = this.#stopped.until + Math.max(0, BURST_MS - this.#intervalMs);
  }
}
