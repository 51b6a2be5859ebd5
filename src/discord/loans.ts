import { type REST, Routes } from 'discord.js';
import { MINUTE } from '../games/settings.js';
import type { Body } from './render.js';

/** Well inside a token's fifteen minutes. */
const LOAN_LIFE = 5 * MINUTE;

interface Loan {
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
export class Loans {
  readonly #rest: REST;
  readonly #now: () => number;
  /** Oldest first. */
  readonly #byMessage = new Map<string, Loan>();

  constructor(rest: REST, now: () => number) {
    this.#rest = rest;
    this.#now = now;
  }

  lend(messageId: string, loan: Omit<Loan, 'at'>): void {
    this.#byMessage.delete(messageId);
    this.#byMessage.set(messageId, { ...loan, at: this.#now() });
    for (const [id, each] of this.#byMessage) {
      if (this.#fresh(each)) break;
      this.#byMessage.delete(id);
    }
  }

  async edit(messageId: string, body: Body): Promise<boolean> {
    const loan = this.#byMessage.get(messageId);
    if (!loan || !(await loan.usable) || !this.#fresh(loan)) return false;
    try {
      await this.#rest.patch(Routes.webhookMessage(loan.applicationId, loan.token), { body, auth: false });
      return true;
    } catch {
      if (this.#byMessage.get(messageId) === loan) this.#byMessage.delete(messageId);
      return false;
    }
  }

  #fresh({ at }: Loan): boolean {
    return this.#now() - at < LOAN_LIFE;
  }
}
