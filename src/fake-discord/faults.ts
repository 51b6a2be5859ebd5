const BEFORE_STORE = ['rateLimit', 'serverError'] as const;
export const AFTER_STORE = ['errorAfterStore', 'dropAfterStore', 'closeAfterStore'] as const;
const ANY_TIME = [...BEFORE_STORE, ...AFTER_STORE];

/** `dropAfterStore` resets the connection, which discord.js retries; `closeAfterStore` ends it cleanly, which it does not. */
export type RequestFault = (typeof ANY_TIME)[number];

export type FaultRates = { seed?: number } & Partial<Record<RequestFault | 'repeatEvent', number>>;

export class Faults {
  #rates: FaultRates = {};
  #random = 0;
  #planned: { route: string | RegExp; fault: RequestFault }[] = [];
  readonly #repeats = new Set<string>();
  down = false;

  constructor(readonly dropSockets: () => void) {}

  set(rates: FaultRates): void {
    this.#rates = { ...rates };
    this.#random = rates.seed ?? 1;
  }

  /** Spoils the next requests to a route, written like `POST /channels/{channel_id}/messages`. */
  once(route: string | RegExp, fault: RequestFault, times = 1): void {
    for (let i = 0; i < times; i++) this.#planned.push({ route, fault });
  }

  /** Delivers the next gateway event of this name twice. */
  repeatOnce(event: string): void {
    this.#repeats.add(event);
  }

  outage(down: boolean): void {
    this.down = down;
    if (down) this.dropSockets();
  }

  clear(): void {
    this.#rates = {};
    this.#planned = [];
    this.#repeats.clear();
    this.down = false;
  }

  drawForRequest(method: string, route: string): RequestFault | undefined {
    const name = `${method} ${route}`;
    const index = this.#planned.findIndex((it) =>
      typeof it.route === 'string' ? it.route === name : name.search(it.route) >= 0,
    );
    if (index >= 0) return this.#planned.splice(index, 1)[0]?.fault;
    return (method === 'GET' ? BEFORE_STORE : ANY_TIME).find((fault) => this.#happens(this.#rates[fault]));
  }

  drawRepeat(event: string): boolean {
    return this.#repeats.delete(event) || this.#happens(this.#rates.repeatEvent);
  }

  #happens(rate: number | undefined): boolean {
    if (!rate) return false;
    this.#random = (Math.imul(this.#random, 1_664_525) + 1_013_904_223) >>> 0;
    return this.#random / 2 ** 32 < rate;
  }
}
