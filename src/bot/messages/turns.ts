/** Runs the work for each key one piece at a time, in the order given. */
export class Turns {
  readonly #last = new Map<string, Promise<void>>();

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#last.get(key) === tail) this.#last.delete(key);
    };
    const tail = result.then(leave, leave);
    this.#last.set(key, tail);
    return result;
  }
}
