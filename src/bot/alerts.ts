import { type APIChannel, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { words } from '../controls/words/index.js';
import { ownerIdOf, readApplication } from '../discord/application.js';
import { messagesAfter, readPage } from '../discord/history.js';
import { persist } from '../discord/persist.js';
import { renderNew } from '../discord/render.js';
import { asLanguage, type Language, languages } from '../lib/language.js';
import { snowflakeAt } from '../lib/time/snowflakes.js';
import { DAY, HOUR, SECOND } from '../lib/time/units.js';
import { randomKey } from '../match/state/messages/ids.js';
import type { Trouble } from '../runtime/operator.js';
import { Undeliverable } from '../runtime/outbox/sender.js';

const REPEAT_AFTER_MS = 30 * DAY;
const RETRY_AFTER_MS = HOUR;
const PATIENCE_MS = 10 * SECOND;

/** Discord does not say which language the owner speaks, so it is the one that most of the bot's servers are set to. */
export function usualLanguage(locales: string[]): Language {
  const speakers = (language: Language): number => locales.filter((locale) => asLanguage(locale) === language).length;
  return languages.reduce((most, language) => (speakers(language) > speakers(most) ? language : most));
}

interface Parts {
  rest: REST;
  log: Logger;
  now(): number;
  language(): Language;
  reportChannelId?: string;
}

/**
 * Tells the bot's owner of trouble, at most once a month for each kind. The messages themselves are the record of what
 * has been told, because a full disk or a damaged database could not keep one.
 */
export class Alerts {
  /** When each kind may next be looked into. */
  readonly #quietUntil = new Map<Trouble, number>();
  readonly #untold = new Set<Trouble>();

  constructor(private readonly parts: Parts) {}

  /** A quarantined bot can write only to those whose DM it has opened before. */
  async prepare(): Promise<void> {
    await this.#ownersDm().catch((err: unknown) => this.parts.log.debug({ err }, 'the owner’s DM could not be opened'));
  }

  /** Never fails: what could not be told is kept for `retry`. */
  async raise(trouble: Trouble): Promise<void> {
    const { now, log, reportChannelId } = this.parts;
    if (now() < (this.#quietUntil.get(trouble) ?? 0)) return;
    this.#quietUntil.set(trouble, now() + RETRY_AFTER_MS);
    this.#untold.add(trouble);
    for (const place of [() => this.#ownersDm(), ...(reportChannelId ? [async () => reportChannelId] : [])]) {
      try {
        const nonce = randomKey(6);
        await persist(async () => this.#tell(await place(), trouble, nonce), { forMs: PATIENCE_MS });
        this.#untold.delete(trouble);
        return;
      } catch (err) {
        log.warn({ err, trouble }, 'the owner could not be told: invisible-hand doctor says where reports go');
      }
    }
  }

  async retry(): Promise<void> {
    for (const trouble of [...this.#untold]) await this.raise(trouble);
  }

  /** It does not wait in the line of players' DMs, which a quarantine closes. */
  async #ownersDm(): Promise<string> {
    const { rest } = this.parts;
    const owner = ownerIdOf(await readApplication(rest));
    if (!owner) throw new Undeliverable('closed-dm');
    return ((await rest.post(Routes.userChannels(), { body: { recipient_id: owner } })) as APIChannel).id;
  }

  async #tell(channelId: string, trouble: Trouble, nonce: string): Promise<void> {
    const { rest, language } = this.parts;
    if (await this.#toldLately(channelId, trouble)) return;
    const { body } = renderNew({ text: words[language()].alerts[trouble] }, {});
    await rest.post(Routes.channelMessages(channelId), { body: { ...body, flags: 0, nonce, enforce_nonce: true } });
  }

  async #toldLately(channelId: string, trouble: Trouble): Promise<boolean> {
    const { rest, now } = this.parts;
    const texts = languages.map((language) => words[language].alerts[trouble]);
    const lately = messagesAfter(snowflakeAt(now() - REPEAT_AFTER_MS), (after) => readPage(rest, channelId, after));
    for await (const { author, content } of lately) if (author.bot && texts.includes(content)) return true;
    return false;
  }
}
