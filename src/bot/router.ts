import type { Interaction } from 'discord.js';
import { commands } from '../commands/index.js';
import { actorOf } from '../controls/context.js';
import type { Call, Pressed } from '../controls/control.js';
import { controls } from '../controls/index.js';
import { type Words, words } from '../controls/words/index.js';
import type { InteractionTokens } from '../discord/interaction-tokens.js';
import { FORM_FIELD, withoutMarker } from '../discord/render.js';
import { isLastingDm, onPrivateMessage, pressedMarker, type Reply, Responder } from '../discord/responder.js';
import { notice, paragraphs, withNews } from '../lib/card.js';
import { literal } from '../lib/text.js';
import { isUneditedPanel } from '../match/play/dms/panels.js';
import { limits } from '../match/state/limits.js';
import { Refusal } from '../match/state/refusal.js';
import { defaultServer, type ServerSettings } from '../match/state/server.js';
import { NewerData } from '../match/state/stored.js';
import { NoSuchGame, NotSaved } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { languageOf, serverSettings } from '../runtime/servers.js';
import { ClickLimit } from './guards.js';

class TooFast extends Error {}
class Unknown extends Error {}

/** The outbox's edits of a message then wait for the answer to this press on it, and so cannot be undone by that. */
type Lend = (messageId: string, deferring: boolean) => void;

function answerIn(interaction: Pressed): string | null {
  if (interaction.isModalSubmit()) return interaction.fields.getTextInputValue(FORM_FIELD);
  return interaction.isAnySelectMenu() ? (interaction.values[0] ?? null) : null;
}

async function settingsWhere({ store }: Runtime, { guildId, user }: Interaction): Promise<ServerSettings> {
  return guildId ? serverSettings(store, guildId) : { ...defaultServer(), language: await languageOf(store, user.id) };
}

async function wordsWhere(runtime: Runtime, interaction: Interaction): Promise<Words> {
  const server = await settingsWhere(runtime, interaction).catch(() => null);
  return words[server?.language ?? 'en'];
}

function apology(error: unknown, { errors }: Words): string | null {
  if (error instanceof TooFast) return errors.tooFast(limits.clicksPerSecond);
  if (error instanceof NoSuchGame) return errors.noSuchGame;
  if (error instanceof Unknown) return errors.unknown;
  return null;
}

/** Takes each interaction to its command or control, and sees that it gets one private answer whatever happens. */
export class Router {
  readonly #clicks = new ClickLimit();
  onAnswer: (ms: number) => void = () => {};

  constructor(
    private readonly runtime: Runtime,
    private readonly tokens: InteractionTokens,
  ) {}

  async handle(interaction: Interaction): Promise<void> {
    const responder = new Responder(interaction, this.onAnswer, this.runtime.log);
    const call = { runtime: this.runtime, interaction, actor: actorOf(interaction) };
    let settle: (answered: boolean) => void = () => {};
    const lend: Lend = (messageId, deferring) => {
      if (deferring) responder.defer('update');
      const usable = new Promise<boolean>((resolve) => {
        settle = resolve;
      });
      this.tokens.lend(messageId, { applicationId: interaction.applicationId, token: interaction.token, usable });
    };
    try {
      await responder.send(
        await this.#dispatch(call, lend).catch((error: unknown) => this.#refuse(interaction, error)),
        () => this.#isUntouched(interaction),
      );
      settle(responder.updated);
    } finally {
      settle(false);
    }
  }

  #isUntouched(interaction: Interaction): Promise<boolean> {
    const [, gameId = ''] = 'customId' in interaction ? withoutMarker(interaction.customId).split(':') : [];
    return this.runtime.queue
      .read(gameId, (draft) => isUneditedPanel(draft, interaction.user.id, pressedMarker(interaction)))
      .catch(() => false);
  }

  async #dispatch(call: Call, lend: Lend): Promise<Reply> {
    const { runtime, interaction, actor } = call;
    if (!this.#clicks.allows(actor.id, runtime.now())) throw new TooFast();

    if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [verb = '', subject = '', ...args] = withoutMarker(interaction.customId).split(':');
      const control = Object.hasOwn(controls, verb) ? controls[verb] : undefined;
      if (!control) throw new Unknown();
      const onBoard = control.changesBoard === true && !onPrivateMessage(interaction);
      if (interaction.message && (onBoard || isLastingDm(interaction))) lend(interaction.message.id, onBoard);
      return control.press({ ...call, interaction, subject, args, value: answerIn(interaction) });
    }

    const command = commands.find(({ data }) => 'commandName' in interaction && data.name === interaction.commandName);
    const server = await settingsWhere(runtime, interaction);
    const context = { ...call, server, words: words[server.language] };
    if (command && interaction.isChatInputCommand()) return command.execute({ ...context, interaction });
    if (command?.suggest && interaction.isAutocomplete())
      return { suggestions: await command.suggest({ ...context, interaction }) };
    throw new Unknown();
  }

  /** A form closes when it is sent, so whatever was typed in one that fails is handed back. */
  async #refuse(interaction: Interaction, error: unknown): Promise<Reply> {
    const reply = await this.#explain(interaction, error);
    const typed = interaction.isModalSubmit() ? answerIn(interaction)?.trim() : null;
    if (!typed || !('card' in reply)) return reply;
    const { errors } = await wordsWhere(this.runtime, interaction);
    const lines = paragraphs(reply.card.lines, [errors.handedBack], literal(typed).split('\n'));
    return { card: { ...reply.card, lines } };
  }

  async #explain(interaction: Interaction, error: unknown): Promise<Reply> {
    if (interaction.isAutocomplete()) return { suggestions: [] };
    if (error instanceof Refusal) {
      if (!error.card) return { card: notice(error.message) };
      // Nothing would keep a panel true that had taken the place of some other DM.
      return { card: withNews(`⚠️ ${error.message}`, error.card), update: !isLastingDm(interaction) };
    }
    const text = await wordsWhere(this.runtime, interaction);
    const expected = apology(error, text);
    if (expected) return { card: notice(expected) };
    this.runtime.log.error({ err: error, interaction: interaction.id }, 'an interaction failed');
    if (error instanceof NewerData) return { card: notice(text.errors.newerData) };
    return { card: notice(error instanceof NotSaved ? text.errors.notSaved : text.errors.fault) };
  }
}
