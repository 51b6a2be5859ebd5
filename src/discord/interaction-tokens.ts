import { type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../lib/time/units.js';
import type { Upload } from './render.js';

/** Well inside a token's fifteen minutes. */
const KEPT_FOR = 5 * MINUTE;
const MOST_KEPT = 10_000;

interface InteractionToken {
  applicationId: string;
  token: string;
  /** Whether the click was acknowledged as an update to its message, which is what makes the token good for it. */
  usable: Promise<boolean>;
}

/**
 * A click on a board lends its token to the outbox. An edit made with it does not count against the bot's fifty
 * requests a second, nor against the limit on editing old messages. The outbox is still the only writer, so edits
 * keep their order, and it falls back on the bot's own token.
 */
export class InteractionTokens {
  readonly #byMessage: LRUCache<string, InteractionToken>;

  constructor(
    private readonly rest: REST,
    now: () => number,
  ) {
    this.#byMessage = new LRUCache({ max: MOST_KEPT, ttl: KEPT_FOR, ttlResolution: 0, perf: { now } });
  }

  lend(messageId: string, token: InteractionToken): void {
    this.#byMessage.set(messageId, token);
  }

  async edit(messageId: string, upload: Upload): Promise<boolean> {
    const kept = this.#byMessage.get(messageId);
    if (!kept || !(await kept.usable) || !this.#byMessage.has(messageId)) return false;
    try {
      await this.rest.patch(Routes.webhookMessage(kept.applicationId, kept.token), { ...upload, auth: false });
      return true;
    } catch {
      if (this.#byMessage.get(messageId) === kept) this.#byMessage.delete(messageId);
      return false;
    }
  }
}
