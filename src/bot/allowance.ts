import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Cost, costs } from '../controls/costs.js';
import { SECOND } from '../lib/time/units.js';

/** In clicks: how much a person may spend at once, and how fast it comes back. */
const BURST = 100;
const PER_SECOND = 5;
/** Pictures and files cannot use this part, so that looking things up never costs anybody a move. */
const KEPT_FOR_PLAY = 20;

const MS_PER_UNIT = SECOND / PER_SECOND;

/** How long messages are ignored after one too many: long enough for the whole allowance to come back. */
export const PAUSE_MS = BURST * MS_PER_UNIT;

/** Somebody may see an answer, and ask for the next thing, before Discord has told the bot that it arrived. */
const GRACE_MS = SECOND;

/** A bucket empties in seconds, so one that is pushed out was empty. */
const PEOPLE_REMEMBERED = 20_000;

export class Busy extends Error {}

/** What one person may ask of this process, by any door. Each has a leaky bucket, kept as the time when it is empty. */
export class Allowance {
  readonly #emptyAt: LRUCache<string, number>;
  readonly #inProgress = new Map<string, Promise<void>>();

  constructor(people: number = PEOPLE_REMEMBERED) {
    this.#emptyAt = new LRUCache({ max: people });
  }

  /** Takes the cost, if there is room for it. What is turned away costs nothing. */
  spend(userId: string, { units, heavy }: Cost, now: number): boolean {
    const emptyAt = Math.max(now, this.#emptyAt.get(userId) ?? now) + units * MS_PER_UNIT;
    if (emptyAt - now > (heavy ? BURST - KEPT_FOR_PLAY : BURST) * MS_PER_UNIT) return false;
    this.#emptyAt.set(userId, emptyAt);
    return true;
  }

  /** For a picture or a file that was refused before it was made, and so cost no more than looking for it. */
  refund(userId: string, { units, heavy }: Cost): void {
    const emptyAt = this.#emptyAt.get(userId);
    if (heavy && emptyAt) this.#emptyAt.set(userId, emptyAt - (units - costs.lookUp.units) * MS_PER_UNIT);
  }

  /** Claims a person's one place for a picture or a file, until `done` settles. */
  async claim(userId: string, done: Promise<unknown>): Promise<void> {
    const earlier = this.#inProgress.get(userId);
    if (earlier) await Promise.race([earlier, sleep(GRACE_MS)]);
    if (this.#inProgress.has(userId)) throw new Busy();
    const free = (): void => void this.#inProgress.delete(userId);
    this.#inProgress.set(userId, done.then(free));
  }
}
