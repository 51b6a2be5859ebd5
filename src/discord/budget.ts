import { Semaphore } from 'async-mutex';

const WINDOW_MS = 1000;

/**
 * Keeps within Discord's global limit. A request holds its place until a second after its answer, so however the
 * network bunches them up, Discord never sees more than the limit in any one second.
 */
export class Budget {
  readonly #places: Semaphore;

  constructor(perSecond: number) {
    this.#places = new Semaphore(Math.max(1, Math.floor(perSecond)));
  }

  async spend<T>(request: () => Promise<T>, first = false): Promise<T> {
    const [, release] = await this.#places.acquire(1, Number(first));
    try {
      return await request();
    } finally {
      setTimeout(release, WINDOW_MS);
    }
  }
}
