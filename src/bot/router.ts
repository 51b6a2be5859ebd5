import type { Interaction } from 'discord.js';
import { commands } from '../commands/index.js';
import { actorOf } from '../controls/context.js';
import { type Call, inPlace, type Pressed } from '../controls/control.js';
import { controls } from '../controls/index.js';
import { type Words, words } from '../controls/words/index.js';
import type { InteractionTokens } from '../discord/interaction-tokens.js';
import { FORM_FIELD, withoutMarker } from '../discord/render.js';
import { onPrivateMessage, type Reply, Responder } from '../discord/responder.js';
import { notice, withNews } from '../lib/card.js';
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
    const lend = (messageId: string): void => {
      responder.defer('update');
      const usable = new Promise<boolean>((resolve) => {
        settle = resolve;
      });
      this.tokens.lend(messageId, { applicationId: interaction.applicationId, token: interaction.token, usable });
    };
    try {
      const reply = await this.#dispatch(call, lend).catch((error: unknown) => this.#explain(interaction, error));
      await responder.send(reply);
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
      return error.card ? inPlace(withNews(`⚠️ ${error.message}`, error.card)) : { card: notice(error.message) };
    }
    const server = await settingsWhere(this.runtime, interaction).catch(() => null);
    const text = words[server?.language ?? 'en'];
    const expected = apology(error, text);
    if (expected) return { card: notice(expected) };
    this.runtime.log.error({ err: error, interaction: interaction.id }, 'an interaction failed');
    if (error instanceof NewerData) return { card: notice(text.errors.newerData) };
    return { card: notice(error instanceof NotSaved ? text.errors.notSaved : text.errors.fault) };
  }
}
