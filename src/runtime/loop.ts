import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';

const REST_AFTER_FAILURE_MS = 1000;

/** Runs a task over and over, never twice at once: after each rest, or sooner when woken. */
export class Loop {
  #running: Promise<void> | null = null;
  #stopped = false;
  #woken = false;
  #endRest: () => void = () => {};

  constructor(
    private readonly name: string,
    private readonly restMs: number,
    private readonly log: Logger,
    private readonly task: () => Promise<void>,
  ) {}

  start(): void {
    this.#running ??= this.#run();
  }

  wake(): void {
    this.#woken = true;
    this.#endRest();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.wake();
    await this.#running;
  }

  async #run(): Promise<void> {
    while (!this.#stopped) {
      this.#woken = false;
      try {
        await this.task();
        if (!this.#woken) await this.#rest(this.restMs);
      } catch (err) {
        this.log.error({ err, loop: this.name }, 'a background task failed and will be tried again');
        if (!this.#stopped) await this.#rest(REST_AFTER_FAILURE_MS);
      }
      await nextTurn();
    }
  }

  #rest(length: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, length);
      this.#endRest = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
