import {
  InteractionResponseType as Callback,
  type Interaction,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Card, File } from '../lib/card.js';
import { pages } from '../lib/pages.js';
import { hasCode } from './answers.js';
import { persist } from './persist.js';
import { drawPictures } from './pictures.js';
import { type Form, markerIn, renderCard, renderForm, type Upload, withFiles } from './render.js';

/** Of Discord's three seconds, this much may go on the answer itself before it is deferred. */
const PATIENCE_MS = 1200;

/** How long passing troubles are waited out: for the first answer, which dies at three seconds, and for what follows. */
const TRY_FOR_MS = { first: 2700, later: 10_000 };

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

function privately(body: object): object {
  return { ...body, flags: MessageFlags.Ephemeral };
}

/** A public button never turns its message into a private panel. */
export function onPrivateMessage(interaction: Interaction): boolean {
  const message = 'message' in interaction ? interaction.message : null;
  return message !== null && (interaction.guildId === null || message.flags.has(MessageFlags.Ephemeral));
}

/** Whether what was pressed is a DM that stays, and not a private reply. */
export function isLastingDm(interaction: Interaction): boolean {
  const message = 'message' in interaction ? interaction.message : null;
  return message !== null && interaction.guildId === null && !message.flags.has(MessageFlags.Ephemeral);
}

export function pressedMarker(interaction: Interaction): string | undefined {
  const message = isLastingDm(interaction) && 'message' in interaction ? interaction.message : null;
  // Only the first control can carry it, and writing out a whole panel for every tap is slow.
  const [row] = message?.components ?? [];
  const [first] = row && 'components' in row ? row.components : [];
  return first && markerIn({ components: first.data });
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
  #untouched: () => Promise<boolean> = async () => false;

  /** `onAnswer` is told how long the first answer took. */
  constructor(interaction: Interaction, onAnswer: (ms: number) => void, log: Logger) {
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

  /** `untouched` tells whether a DM that was pressed is still waiting for this answer, and has been sent no edit. */
  async send(reply: Reply, untouched: () => Promise<boolean>): Promise<void> {
    this.#untouched = untouched;
    // Before the timer is stopped, so that a slow picture gets its answer deferred.
    const drawn = 'card' in reply && reply.card.pictures ? await drawPictures(reply.card.pictures, this.#log) : null;
    clearTimeout(this.#timer);
    await this.#deferral?.sent;
    if ('card' in reply)
      await this.#show(reply.card, reply.update === true, reply.files ? [...reply.files, ...(drawn ?? [])] : drawn);
    else if (this.#deferral && 'form' in reply && reply.otherwise) await this.#show(reply.otherwise, false, null);
    else if (this.#deferral) return;
    else if ('form' in reply) await this.#acknowledge(Callback.Modal, renderForm(reply.form));
    else await this.#suggest(reply.suggestions);
  }

  async #show(card: Card, update: boolean, attached: File[] | null): Promise<void> {
    const interaction = this.#interaction;
    const { client, applicationId, token } = interaction;
    const [first = card, ...rest] = pages(card);
    // A DM must keep its marker, and so a button, as the outbox may still need to recognise it.
    const marked = pressedMarker(interaction);
    this.#replaced = update && onPrivateMessage(interaction) && rest.length === 0 && !(marked && !first.rows?.length);
    let late = this.#deferral !== null;
    // The outbox may be in another process, where it cannot wait for this answer. One that is late must not undo its edit.
    const next = async (): Promise<Upload> => {
      if (late && this.#replaced && isLastingDm(interaction)) this.#replaced = await this.#untouched();
      late = true;
      return withFiles(renderCard(first, this.#replaced ? marked : undefined), attached);
    };
    const followUp = ({ body, files }: Upload): Promise<unknown> =>
      client.rest.post(Routes.webhook(applicationId, token), { body: privately(body), files, auth: false });

    if (this.#deferral) {
      const awaitsReply = this.#deferral.kind === 'reply';
      await later(async () => {
        const upload = await next();
        if (!this.#replaced && !awaitsReply) return followUp(upload);
        return client.rest.patch(Routes.webhookMessage(applicationId, token), { ...upload, auth: false });
      });
    } else {
      await this.#answer(async () => {
        const { body, files } = await next();
        if (this.#replaced) return { body: { type: Callback.UpdateMessage, data: body }, files };
        return { body: { type: Callback.ChannelMessageWithSource, data: privately(body) }, files };
      });
    }
    for (const page of rest) await later(() => followUp(withFiles(renderCard(page), null)));
  }

  #suggest(choices: { name: string; value: string }[]): Promise<void> {
    return this.#acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: choices.slice(0, 25) });
  }

  #acknowledge(type: Callback, data?: object): Promise<void> {
    return this.#answer(async () => ({ body: { type, data } }));
  }

  /** `request` is asked afresh for each try. */
  async #answer(request: () => Promise<{ body: object; files?: RawFile[] }>): Promise<void> {
    const { client, id, token } = this.#interaction;
    const answer = async (): Promise<unknown> =>
      client.rest.post(Routes.interactionCallback(id, token), { ...(await request()), auth: false });
    try {
      await persist(answer, { forMs: this.#receivedAt + TRY_FOR_MS.first - performance.now() });
    } catch (error) {
      // It was sent again after its answer was lost, and the first one had arrived.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    this.#onAnswer(performance.now() - this.#receivedAt);
  }
}
