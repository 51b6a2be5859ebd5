import { limits } from '../match/state/limits.js';

const EVENTS_REMEMBERED = 20_000;

/** Discord may deliver an event more than once, though only within one connection's life. */
export class Repeats {
  #recent = new Set<string>();
  #earlier = new Set<string>();

  isRepeat(id: string): boolean {
    if (this.#recent.has(id) || this.#earlier.has(id)) return true;
    if (this.#recent.size >= EVENTS_REMEMBERED) [this.#earlier, this.#recent] = [this.#recent, new Set()];
    this.#recent.add(id);
    return false;
  }
}

const MS_PER_CLICK = 1000 / limits.clicksPerSecond;

/** A leaky bucket for each person, kept as the time at which it will be empty. */
export class ClickLimit {
  /** Least recently used first. */
  readonly #emptyAt = new Map<string, number>();

  allows(userId: string, now: number): boolean {
    for (const [id, emptyAt] of this.#emptyAt) {
      if (emptyAt > now) break;
      this.#emptyAt.delete(id);
    }
    const emptyAt = Math.max(now, this.#emptyAt.get(userId) ?? now) + MS_PER_CLICK;
    if (emptyAt - now > limits.clickBurst * MS_PER_CLICK) return false;
    this.#emptyAt.delete(userId);
    this.#emptyAt.set(userId, emptyAt);
    return true;
  }
}
