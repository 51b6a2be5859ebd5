const EPOCH = 1_420_070_400_000;

// discord.js only recognises ids of 17 to 19 digits when it picks a rate-limit bucket.
const SMALLEST = 10n ** 16n;

export class Snowflakes {
  #last = SMALLEST;
  #guilds = 0n;
  readonly #reused: string[] = [];

  constructor(private readonly now: () => number) {}

  /** The next things to be made get these ids. */
  reuse(ids: string[]): void {
    this.#reused.push(...ids);
  }

  next(): string {
    const reused = this.#reused.shift();
    if (reused) return reused;
    const fromClock = BigInt(Math.floor(this.now()) - EPOCH) << 22n;
    this.#last = fromClock > this.#last ? fromClock : this.#last + 1n;
    return String(this.#last);
  }

  /** Backdated a millisecond apart, since guilds made in one instant would all share a shard. */
  nextGuild(): string {
    return this.#reused.shift() ?? String((4_000_000_000n + this.#guilds++) << 22n);
  }
}

export function compareIds(a: string, b: string): number {
  if (a.length !== b.length) return a.length - b.length;
  return a < b ? -1 : Number(a > b);
}

/** How many of the sorted items have an id below the given one. */
export function countBefore(items: readonly { id: string }[], id: string): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareIds(items[middle]?.id ?? id, id) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function shardOf(guildId: string, shards: number): number {
  return shards === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shards));
}
