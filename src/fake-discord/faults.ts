import type { Duplex } from 'node:stream';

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
  /** Every HTTP request is answered 503, while the gateway stays up. */
  httpDown = false;
  /** Gateway sockets that are open. */
  readonly sockets = new Set<Duplex>();
  /** Settles when the network carries HTTP requests again. */
  carried: Promise<void> = Promise.resolve();
  #endSilence: (() => void)[] = [];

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
