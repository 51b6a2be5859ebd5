const WINDOW_MS = 1000;

/**
 * Keeps within Discord's global limit. A request holds its place until a second after its answer, so however the
 * network bunches them up, Discord never sees more than the limit in any one second.
 */
export class Budget {
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(perSecond: number) {
    this.#free = Math.max(1, Math.floor(perSecond));
  }

  async spend<T>(request: () => Promise<T>, first = false): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => this.#waiting[first ? 'unshift' : 'push'](go));
    try {
      return await request();
    } finally {
      setTimeout(() => this.#release(), WINDOW_MS);
    }
  }

  #release(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#free++;
  }
}
