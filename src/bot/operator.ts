import type { APIApplication, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { allowsContent, ownerIdOf, readApplication } from '../discord/application.js';
import type { BotClient } from '../discord/login.js';
import { persist } from '../discord/persist.js';
import type { Card } from '../lib/card.js';
import { HOUR, MINUTE, SECOND } from '../lib/time/units.js';
import { limits } from '../match/state/limits.js';
import { randomKey } from '../match/state/messages/ids.js';
import type { Operator } from '../runtime/operator.js';
import type { Sender } from '../runtime/outbox/sender.js';
import type { Services } from '../runtime/services.js';

export interface OperatorSettings {
  privacyPolicyUrl?: string;
  reportChannelId?: string;
}

/** The player is waiting to hear whether it went. */
const PATIENCE_MS = 10 * SECOND;
const WHOLE_BOT = '';

export class DiscordOperator implements Operator {
  #application: APIApplication | undefined;
  #askedAt = Number.NEGATIVE_INFINITY;
  /** When each person, and the whole bot, made their latest reports. */
  readonly #reportedAt = new LRUCache<string, number[]>({ max: 2 * limits.reportsInAllPerHour });

  constructor(
    private readonly settings: OperatorSettings,
    private readonly services: Services,
    private readonly rest: REST,
    private readonly sender: Sender,
    private readonly client: Pick<BotClient, 'readsContent'>,
  ) {}

  /** Reads the owner, the privacy policy and the intents that the developer portal has now. If that fails, the last are kept. */
  async refresh(): Promise<void> {
    this.#askedAt = this.services.now();
    try {
      this.#application = await readApplication(this.rest);
      if (typeof this.#application.flags === 'number') this.client.readsContent &&= allowsContent(this.#application);
    } catch (err) {
      this.services.log.warn({ err }, 'the application’s owner and privacy policy could not be read');
    }
  }

  privacyPolicyUrl(): string | null {
    if (!this.#application && this.services.now() - this.#askedAt > MINUTE) void this.refresh();
    return this.settings.privacyPolicyUrl ?? this.#application?.privacy_policy_url ?? null;
  }

  readsContent(): boolean {
    return this.client.readsContent;
  }

  doubtContent(): void {
    if (this.readsContent() && this.services.now() - this.#askedAt > MINUTE) void this.refresh();
  }

  async report(from: string, card: Card): ReturnType<Operator['report']> {
    if (!this.#admits(from)) return 'tooMany';
    const { reportChannelId } = this.settings;
    const places = [...(reportChannelId ? [async () => reportChannelId] : []), () => this.#ownersDm()];
    for (const place of places) {
      const nonce = randomKey(6);
      try {
        await persist(async () => this.sender.send(await place(), { card }, nonce), { forMs: PATIENCE_MS });
        return 'sent';
      } catch (err) {
        this.services.log.warn(
          { err },
          'a player’s report could not be delivered: invisible-hand doctor says where they go',
        );
      }
    }
    return 'undelivered';
  }

  async #ownersDm(): Promise<string> {
    await this.refresh();
    const owner = this.#application && ownerIdOf(this.#application);
    if (!owner) throw new Error('The application’s owner is not known');
    return (await this.sender.openDm(owner)).id;
  }

  #admits(from: string): boolean {
    const now = this.services.now();
    const lately = (key: string): number[] => (this.#reportedAt.get(key) ?? []).filter((at) => at > now - HOUR);
    if (lately(from).length >= limits.reportsPerHour || lately(WHOLE_BOT).length >= limits.reportsInAllPerHour)
      return false;
    for (const key of [from, WHOLE_BOT]) this.#reportedAt.set(key, [...lately(key), now]);
    return true;
  }
}
