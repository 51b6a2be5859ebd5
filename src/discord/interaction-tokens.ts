import { type REST, Routes } from 'discord.js';
import { MINUTE } from '../lib/time/units.js';
import type { Body } from './render.js';

/** Well inside a token's fifteen minutes. */
const KEPT_FOR = 5 * MINUTE;

interface InteractionToken {
  applicationId: string;
  token: string;
  at: number;
  /** Whether the click was acknowledged as an update to its message, which is what makes the token good for it. */
  usable: Promise<boolean>;
}

/**
 * A click on a board lends its token to the outbox. An edit made with it does not count against the bot's fifty
 * requests a second, nor against the limit on editing old messages. The outbox is still the only writer, so edits
 * keep their order, and it falls back on the bot's own token.
 */
export class InteractionTokens {
  readonly #rest: REST;
  readonly #now: () => number;
  /** Oldest first. */
  readonly #byMessage = new Map<string, InteractionToken>();

  constructor(rest: REST, now: () => number) {
    this.#rest = rest;
    this.#now = now;
  }

  lend(messageId: string, kept: Omit<InteractionToken, 'at'>): void {
    this.#byMessage.delete(messageId);
    this.#byMessage.set(messageId, { ...kept, at: this.#now() });
    for (const [id, each] of this.#byMessage) {
      if (this.#fresh(each)) break;
      this.#byMessage.delete(id);
    }
  }

  async edit(messageId: string, body: Body): Promise<boolean> {
    const kept = this.#byMessage.get(messageId);
    if (!kept || !(await kept.usable) || !this.#fresh(kept)) return false;
    try {
      await this.#rest.patch(Routes.webhookMessage(kept.applicationId, kept.token), { body, auth: false });
      return true;
    } catch {
      if (this.#byMessage.get(messageId) === kept) this.#byMessage.delete(messageId);
      return false;
    }
  }

  #fresh({ at }: InteractionToken): boolean {
    return this.#now() - at < KEPT_FOR;
  }
}
