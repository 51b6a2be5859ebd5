import type { Interaction } from 'discord.js';
import type { Loans } from '../discord/loans.js';
import { FORM_FIELD, withoutMarker } from '../discord/render.js';
import { onPrivateMessage, type Reply, Responder } from '../discord/responder.js';
import { limits } from '../runtime/limits.js';
import { notice, withNews } from '../runtime/post.js';
import { NotSaved } from '../runtime/queue.js';
import { NoSuchGame, Refusal } from '../runtime/refusal.js';
import type { Runtime } from '../runtime/runtime.js';
import { defaultServer, languageOf, type ServerSettings, serverSettings } from '../runtime/servers.js';
import { NewerData } from '../runtime/stored.js';
import type { Call, Pressed } from './command.js';
import { actorOf } from './context.js';
import { ClickLimit } from './guards.js';
import { commands, controls } from './index.js';
import { type Words, words } from './words/index.js';

class TooFast extends Error {}
class Unknown extends Error {}

function answerIn(interaction: Pressed): string | null {
  if (interaction.isModalSubmit()) return interaction.fields.getTextInputValue(FORM_FIELD);
  return interaction.isAnySelectMenu() ? (interaction.values[0] ?? null) : null;
}

async function settingsWhere({ store }: Runtime, { guildId, user }: Interaction): Promise<ServerSettings> {
  return guildId ? serverSettings(store, guildId) : { ...defaultServer(), language: await languageOf(store, user.id) };
}

function apology(error: unknown, { errors }: Words): string | null {
  if (error instanceof TooFast) return errors.tooFast(limits.clicksPerSecond);
  if (error instanceof NoSuchGame) return errors.noSuchGame;
  if (error instanceof Unknown) return errors.unknown;
  return null;
}

/** Takes each interaction to its command or control, and sees that it gets one private answer whatever happens. */
export class Router {
  readonly #runtime: Runtime;
  readonly #loans: Loans;
  readonly #clicks = new ClickLimit();
  onAnswer: (ms: number) => void = () => {};

  constructor(runtime: Runtime, loans: Loans) {
    this.#runtime = runtime;
    this.#loans = loans;
  }

  async handle(interaction: Interaction): Promise<void> {
    const responder = new Responder(interaction, this.onAnswer);
    const call = { runtime: this.#runtime, interaction, actor: actorOf(interaction) };
    let settle: (answered: boolean) => void = () => {};
    const lend = (messageId: string): void => {
      responder.defer('update');
      const usable = new Promise<boolean>((resolve) => {
        settle = resolve;
      });
      this.#loans.lend(messageId, { applicationId: interaction.applicationId, token: interaction.token, usable });
    };
    try {
      await responder.send(
        await this.#dispatch(call, lend).catch((error: unknown) => this.#explain(interaction, error)),
      );
      settle(true);
    } finally {
      settle(false);
    }
  }

  async #dispatch(call: Call, lend: (messageId: string) => void): Promise<Reply> {
    const { runtime, interaction, actor } = call;
    if (!this.#clicks.allows(actor.id, runtime.now())) throw new TooFast();

    if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [verb = '', subject = '', ...args] = withoutMarker(interaction.customId).split(':');
      const control = Object.hasOwn(controls, verb) ? controls[verb] : undefined;
      if (!control) throw new Unknown();
      if (control.changesBoard && interaction.message && !onPrivateMessage(interaction)) lend(interaction.message.id);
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

  async #explain(interaction: Interaction, error: unknown): Promise<Reply> {
    if (interaction.isAutocomplete()) return { suggestions: [] };
    if (error instanceof Refusal) {
      return error.card
        ? { card: withNews(`⚠️ ${error.message}`, error.card), update: true }
        : { card: notice(error.message) };
    }
    const server = await settingsWhere(this.#runtime, interaction).catch(() => null);
    const text = words[server?.language ?? 'en'];
    const expected = apology(error, text);
    if (expected) return { card: notice(expected) };
    this.#runtime.log.error({ err: error, interaction: interaction.id }, 'an interaction failed');
    if (error instanceof NewerData) return { card: notice(text.errors.newerData) };
    return { card: notice(error instanceof NotSaved ? text.errors.notSaved : text.errors.fault) };
  }
}
