export class Throttled {
  constructor(
    readonly scope: 'user' | 'global' | 'shared',
    readonly waitMs: number,
    readonly code?: number,
  ) {}
}

/** How many, in how many milliseconds. Others have observed these; Discord publishes none. */
const PER_CHANNEL = { sends: [5, 5000], edits: [5, 5000], deletes: [5, 1000], reactions: [1, 250] } as const;

/** Fixed windows on real time. Each method throws Throttled when its window is full. */
export class RateLimits {
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(private readonly speed: number) {}

  countGlobal(): void {
    const { left, waitMs } = this.#take('global', 50 * this.speed, 1000);
    if (left < 0) throw new Throttled('global', waitMs);
  }

  countInChannel(kind: keyof typeof PER_CHANNEL, channelId: string, headers: Record<string, string>): void {
    const [limit, lengthMs] = PER_CHANNEL[kind];
    const { left, waitMs } = this.#take(`${kind} ${channelId}`, limit, lengthMs / this.speed);
    headers['X-RateLimit-Bucket'] = `channel-${kind}`;
    headers['X-RateLimit-Limit'] = String(limit);
    headers['X-RateLimit-Remaining'] = String(Math.max(left, 0));
    headers['X-RateLimit-Reset'] = ((Date.now() + waitMs) / 1000).toFixed(3);
    headers['X-RateLimit-Reset-After'] = (waitMs / 1000).toFixed(3);
    if (left < 0) throw new Throttled('user', waitMs);
  }

  /** Discord gives no warning of this one in the headers. */
  countOldEdit(channelId: string): void {
    const { left, waitMs } = this.#take(`edit ${channelId}`, 3, 6000 / this.speed);
    if (left < 0) throw new Throttled('user', waitMs, 30046);
  }

  /** Writes a 429's headers and returns its body. */
  explain({ scope, waitMs, code }: Throttled, headers: Record<string, string>): object {
    const seconds = waitMs / 1000;
    headers['Retry-After'] = String(this.speed > 1 ? seconds : Math.ceil(seconds));
    headers['X-RateLimit-Scope'] = scope;
    if (scope === 'global') headers['X-RateLimit-Global'] = 'true';
    return { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global', code };
  }

  #take(key: string, limit: number, lengthMs: number): { left: number; waitMs: number } {
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || now >= window.endsAt) {
      window = { used: 0, endsAt: now + lengthMs };
      this.#windows.set(key, window);
    }
    return { left: limit - ++window.used, waitMs: Math.ceil(window.endsAt - now) };
  }
}
