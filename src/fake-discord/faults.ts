import type { Duplex } from 'node:stream';

/** What a proxy in front of Discord answers in its place. */
export const FROM_THE_EDGE = ['htmlForbidden', 'htmlError', 'htmlSuccess', 'emptySuccess', 'emptyForbidden'] as const;
const BEFORE_STORE = [
  'rateLimit',
  'serverError',
  ...FROM_THE_EDGE,
  'strayUnauthorized',
  'longRateLimit',
  'edgeBan',
] as const;
export const AFTER_STORE = ['errorAfterStore', 'dropAfterStore', 'closeAfterStore', 'emptyAfterStore'] as const;
const ANY_TIME = [...BEFORE_STORE, ...AFTER_STORE];
const OPENING_A_DM = [...ANY_TIME, 'dmsTooFast'] as const;

const HOUR_MS = 3_600_000;

/**
 * `dropAfterStore` resets the connection, which discord.js retries; `closeAfterStore` ends it cleanly, which it does not.
 * `longRateLimit` asks one request to wait `longWaitMs`. `edgeBan` is Cloudflare turning every request away for that long.
 */
export type RequestFault = (typeof OPENING_A_DM)[number];

export type FaultRates = { seed?: number; longWaitMs?: number } & Partial<Record<RequestFault | 'repeatEvent', number>>;

interface Arriving {
  /** Such as `POST /channels/{channel_id}/messages`. */
  name: string;
  channelId: string | undefined;
  body: Buffer;
}

export class Faults {
  #rates: FaultRates = {};
  #random = 0;
  #planned: { route: string | RegExp; fault: RequestFault }[] = [];
  #standing: { fault: RequestFault; when(request: Arriving): boolean }[] = [];
  #bannedUntil = Number.NEGATIVE_INFINITY;
  readonly #repeats = new Set<string>();
  down = false;
  /** Every HTTP request is answered 503, while the gateway stays up. */
  httpDown = false;
  /** The bot may open no DM with anyone new. */
  quarantined = false;
  /** Gateway sockets that are open. */
  readonly sockets = new Set<Duplex>();
  /** Settles when the network carries HTTP requests again. */
  carried: Promise<void> = Promise.resolve();
  #endSilence: (() => void)[] = [];

  constructor(
    readonly dropSockets: () => void,
    private readonly now: () => number,
  ) {}

  /** By the world's clock. */
  get longWaitMs(): number {
    return this.#rates.longWaitMs ?? HOUR_MS;
  }

  get banLeftMs(): number {
    return this.#bannedUntil - this.now();
  }

  set(rates: FaultRates): void {
    this.#rates = { ...rates };
    this.#random = rates.seed ?? 1;
  }

  /** Spoils the next requests to a route, written like `POST /channels/{channel_id}/messages`. */
  once(route: string | RegExp, fault: RequestFault, times = 1): void {
    for (let i = 0; i < times; i++) this.#planned.push({ route, fault });
  }

  /** Spoils every request of some sort, until `clear`. */
  always(fault: RequestFault, when: (request: Arriving) => boolean): void {
    this.#standing.push({ fault, when });
  }

  /** Delivers the next gateway event of this name twice. */
  repeatOnce(event: string): void {
    this.#repeats.add(event);
  }

  outage(down: boolean): void {
    this.down = down;
    if (down) this.dropSockets();
  }

  /** Nothing arrives and nothing is closed, until `clear`. What was held up arrives then. */
  silence(what: 'gateway' | 'network'): void {
    for (const socket of this.sockets) {
      socket.cork();
      this.#endSilence.push(() => socket.uncork());
    }
    if (what === 'network') this.carried = new Promise((resolve) => this.#endSilence.push(resolve));
  }

  clear(): void {
    for (const end of this.#endSilence.splice(0)) end();
    this.httpDown = false;
    this.#rates = {};
    this.#planned = [];
    this.#standing = [];
    this.#bannedUntil = Number.NEGATIVE_INFINITY;
    this.quarantined = false;
    this.#repeats.clear();
    this.down = false;
  }

  drawForRequest(request: Arriving): RequestFault | undefined {
    if (this.banLeftMs > 0) return 'edgeBan';
    const fault = this.#draw(request);
    if (fault === 'edgeBan') this.#bannedUntil = this.now() + this.longWaitMs;
    return fault;
  }

  drawRepeat(event: string): boolean {
    return this.#repeats.delete(event) || this.#happens(this.#rates.repeatEvent);
  }

  #draw(request: Arriving): RequestFault | undefined {
    const { name } = request;
    const index = this.#planned.findIndex((it) =>
      typeof it.route === 'string' ? it.route === name : name.search(it.route) >= 0,
    );
    if (index >= 0) return this.#planned.splice(index, 1)[0]?.fault;
    const standing = this.#standing.find(({ when }) => when(request));
    if (standing) return standing.fault;
    const writing = name === 'POST /users/@me/channels' ? OPENING_A_DM : ANY_TIME;
    return (name.startsWith('GET') ? BEFORE_STORE : writing).find((fault) => this.#happens(this.#rates[fault]));
  }

  #happens(rate: number | undefined): boolean {
    if (!rate) return false;
    this.#random = (Math.imul(this.#random, 1_664_525) + 1_013_904_223) >>> 0;
    return this.#random / 2 ** 32 < rate;
  }
}
