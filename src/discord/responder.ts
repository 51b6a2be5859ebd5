import {
  InteractionResponseType as Callback,
  type Interaction,
  type Message,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { type Card, type File, paragraphs } from '../lib/card.js';
import { pages } from '../lib/pages.js';
import { hasCode } from './answers.js';
import { persist } from './persist.js';
import { drawPictures } from './pictures.js';
import { headingIn, markerOfFirstControl } from './recognise.js';
import { type Form, renderEdit, renderForm, renderNew, type Upload } from './render.js';

/** Of Discord's three seconds, this much may go on the answer itself before it is deferred. */
const PATIENCE_MS = 1200;

/** How long passing troubles are waited out. The first answer dies at three seconds, and an upload keeps its words waiting. */
const TRY_FOR_MS = { first: 2700, later: 10_000, upload: 5000 };

/**
 * Every card is private. `update` asks to replace the private message whose button was pressed. A form can
 * only be a first answer, so one that comes after a deferral gives way to `otherwise`.
 */
export type Reply =
  | { card: Card; update?: boolean; files?: File[] }
  | { form: Form; otherwise?: Card }
  | { suggestions: { name: string; value: string }[] };

type Deferral = 'update' | 'reply';

function later(request: () => Promise<unknown>): Promise<unknown> {
  return persist(request, { forMs: TRY_FOR_MS.later });
}

/** What an answer may turn out to need, and only then looks up. */
export interface Lookups {
  /** Whether a DM that was pressed is still waiting for this answer, and has been sent no edit. */
  untouched(): Promise<boolean>;
  /** The sentence which says that a file could not be attached. */
  notAttached(): Promise<string>;
}

/** A public button never turns its message into a private panel. */
export function onPrivateMessage(interaction: Interaction): boolean {
  const message = 'message' in interaction ? interaction.message : null;
  return message !== null && (interaction.guildId === null || message.flags.has(MessageFlags.Ephemeral));
}

/** What was pressed, if that is a DM that stays and not a private reply. */
function pressedDm(interaction: Interaction): Message | null {
  const message = 'message' in interaction && interaction.guildId === null ? interaction.message : null;
  return message?.flags.has(MessageFlags.Ephemeral) ? null : message;
}

export function isLastingDm(interaction: Interaction): boolean {
  return pressedDm(interaction) !== null;
}

export function pressedMarker(interaction: Interaction): string | undefined {
  const message = pressedDm(interaction);
  return message ? markerOfFirstControl(message) : undefined;
}

/** Answers one interaction within Discord's three seconds: directly if it can, and by a private deferral if not. */
export class Responder {
  readonly #interaction: Interaction;
  readonly #onAnswer: (ms: number) => void;
  readonly #log: Logger;
  readonly #receivedAt = performance.now();
  readonly #timer: NodeJS.Timeout;
  #deferral: { kind: Deferral; sent: Promise<unknown> } | null = null;
  #replaced = false;
  readonly #lookups: Lookups;

  /** `onAnswer` is told how long the first answer took. */
  constructor(interaction: Interaction, onAnswer: (ms: number) => void, log: Logger, lookups: Lookups) {
    this.#lookups = lookups;
    this.#log = log;
    this.#onAnswer = onAnswer;
    this.#interaction = interaction;
    this.#timer = setTimeout(() => this.defer(), PATIENCE_MS);
  }

  defer(kind: Deferral = onPrivateMessage(this.#interaction) ? 'update' : 'reply'): void {
    if (this.#deferral) return;
    let sent: Promise<unknown>;
    if (this.#interaction.isAutocomplete()) sent = this.#suggest([]);
    else if (kind === 'update') sent = this.#acknowledge(Callback.DeferredMessageUpdate);
    else sent = this.#acknowledge(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // The failure is reported when `send` waits for it.
    sent.catch(() => {});
    this.#deferral = { kind, sent };
  }

  /** Whether the interaction's token now edits the message that was pressed. */
  get updated(): boolean {
    return this.#deferral ? this.#deferral.kind === 'update' : this.#replaced;
  }

  async send(reply: Reply): Promise<void> {
    // Discord's three seconds would run until the whole upload had arrived.
    if ('card' in reply && (reply.files?.length || reply.card.pictures?.length))
      this.defer(reply.update ? undefined : 'reply');
    clearTimeout(this.#timer);
    await this.#deferral?.sent;
    if ('card' in reply) await this.#show(reply.card, reply.update === true, reply.files);
    else if (this.#deferral && 'form' in reply && reply.otherwise) await this.#show(reply.otherwise, false);
    else if (this.#deferral) return;
    else if ('form' in reply) await this.#acknowledge(Callback.Modal, renderForm(reply.form));
    else await this.#suggest(reply.suggestions);
  }

  async #show(card: Card, update: boolean, enclosed: File[] = []): Promise<void> {
    const [first = card, ...rest] = pages({ ...card, plain: undefined });
    // A DM must keep its marker, and so a button, as the match may still need to recognise it.
    const losesMarker = !first.rows?.length && pressedMarker(this.#interaction) !== undefined;
    this.#replaced = update && onPrivateMessage(this.#interaction) && rest.length === 0 && !losesMarker;
    const files = card.pictures ? [...(await drawPictures(card.pictures, this.#log)), ...enclosed] : enclosed;

    if (!this.#deferral) await this.#answerWith(first);
    else if (files.length === 0) await later(() => this.#complete(first));
    else {
      await persist(() => this.#complete(first, files), { forMs: TRY_FOR_MS.upload }).catch(async (err: unknown) => {
        this.#log.warn({ err }, 'an answer’s files could not be attached, so its words go alone');
        // The card may say that its files are attached. A picture is only missed.
        const apology = enclosed.length > 0 ? [await this.#lookups.notAttached()] : [];
        return later(() => this.#complete({ ...first, lines: paragraphs(first.lines, apology) }));
      });
    }
    for (const page of rest) await later(() => this.#followUp(page));
  }

  #answerWith(card: Card): Promise<void> {
    let tries = 0;
    return this.#answer(async () => {
      if (tries++ > 0) await this.#checkUntouched();
      if (this.#replaced) return { type: Callback.UpdateMessage, data: this.#replacement(card).body };
      return { type: Callback.ChannelMessageWithSource, data: renderNew({ card }, { isPrivate: true }).body };
    });
  }

  /** The answer that a deferral promised. */
  async #complete(card: Card, files?: File[]): Promise<unknown> {
    const { client, applicationId, token } = this.#interaction;
    await this.#checkUntouched();
    if (!this.#replaced && this.#deferral?.kind === 'update') return this.#followUp(card, files);
    const upload = this.#replaced ? this.#replacement(card, files) : renderEdit({ card }, { files, isPrivate: true });
    return client.rest.patch(Routes.webhookMessage(applicationId, token), { ...upload, auth: false });
  }

  #followUp(card: Card, files?: File[]): Promise<unknown> {
    const { client, applicationId, token } = this.#interaction;
    const upload = renderNew({ card }, { files, isPrivate: true });
    return client.rest.post(Routes.webhook(applicationId, token), { ...upload, auth: false });
  }

  /** The edit of the message that was pressed. A DM keeps its heading and its marker. */
  #replacement(card: Card, files?: File[]): Upload {
    const dm = pressedDm(this.#interaction);
    if (!dm) return renderEdit({ card }, { files, isPrivate: true });
    return renderEdit({ text: headingIn(dm), card }, { files, marker: markerOfFirstControl(dm) });
  }

  /** The outbox may be in another process, where it cannot wait for this answer. One that is late must not undo its edit. */
  async #checkUntouched(): Promise<void> {
    if (this.#replaced && isLastingDm(this.#interaction)) this.#replaced = await this.#lookups.untouched();
  }

  #suggest(choices: { name: string; value: string }[]): Promise<void> {
    return this.#acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: choices.slice(0, 25) });
  }

  #acknowledge(type: Callback, data?: object): Promise<void> {
    return this.#answer(async () => ({ type, data }));
  }

  /** `body` is asked afresh for each try. */
  async #answer(body: () => Promise<object>): Promise<void> {
    const { client, id, token } = this.#interaction;
    const answer = async (): Promise<unknown> =>
      client.rest.post(Routes.interactionCallback(id, token), { body: await body(), auth: false });
    try {
      await persist(answer, { forMs: this.#receivedAt + TRY_FOR_MS.first - performance.now() });
    } catch (error) {
      // It was sent again after its answer was lost, and the first one had arrived.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    this.#onAnswer(performance.now() - this.#receivedAt);
  }
}
