import type { Interaction } from 'discord.js';
import type { Command } from '../commands/command.js';
import { commands } from '../commands/index.js';
import { readLabels } from '../commands/labels.js';
import { actorOf } from '../controls/context.js';
import type { Call, Control, Pressed } from '../controls/control.js';
import { type Cost, costs } from '../controls/costs.js';
import { controls } from '../controls/index.js';
import { answerPress } from '../controls/relay.js';
import { type Words, words } from '../controls/words/index.js';
import type { InteractionTokens } from '../discord/interaction-tokens.js';
import { FORM_FIELD, withoutMarker } from '../discord/render.js';
import { isLastingDm, onPrivateMessage, pressedMarker, type Reply, Responder } from '../discord/responder.js';
import { notice, paragraphs, withNews } from '../lib/card.js';
import { labelled } from '../lib/suggestions.js';
import { literal } from '../lib/text.js';
import { isUneditedPanel } from '../match/play/live/panels.js';
import { readControlId } from '../match/state/messages/ids.js';
import { Refusal } from '../match/state/refusal.js';
import { defaultServer, type ServerSettings } from '../match/state/server.js';
import { NewerData } from '../match/state/stored.js';
import { NoSuchGame, NotSaved } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { languageOf, serverSettings } from '../runtime/servers.js';
import { type Allowance, Busy } from './allowance.js';

class TooFast extends Error {}
class Unknown extends Error {}

/** The outbox's edits of a message then wait for the answer to this press on it, and so cannot be undone by that. */
type Lend = (messageId: string, deferring: boolean) => void;

function idOf(interaction: Interaction): ReturnType<typeof readControlId> {
  return readControlId('customId' in interaction ? withoutMarker(interaction.customId) : '');
}

function controlFor(interaction: Interaction): Control | undefined {
  const { verb } = idOf(interaction);
  return Object.hasOwn(controls, verb) ? controls[verb] : undefined;
}

function commandFor(interaction: Interaction): Command | undefined {
  return commands.find(({ data }) => 'commandName' in interaction && data.name === interaction.commandName);
}

function statedCost(interaction: Interaction): Cost | undefined {
  if (interaction.isAutocomplete()) return commandFor(interaction)?.suggestCost;
  if (!interaction.isChatInputCommand()) return controlFor(interaction)?.cost;
  return commandFor(interaction)?.costs?.[interaction.options.getSubcommand(false) ?? ''];
}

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
  if (error instanceof TooFast) return errors.tooFast;
  if (error instanceof Busy) return errors.busy;
  if (error instanceof NoSuchGame) return errors.noSuchGame;
  if (error instanceof Unknown) return errors.unknown;
  return null;
}

/** Takes each interaction to its command or control, and sees that it gets one private answer whatever happens. */
export class Router {
  onAnswer: (ms: number) => void = () => {};

  constructor(
    private readonly runtime: Runtime,
    private readonly tokens: InteractionTokens,
  ) {}

  async handle(interaction: Interaction, allowance: Allowance): Promise<void> {
    const responder = new Responder(interaction, this.onAnswer, this.runtime.log, {
      untouched: () => this.#isUntouched(interaction),
      notAttached: async () => (await wordsWhere(this.runtime, interaction)).errors.notAttached,
    });
    const call = { runtime: this.runtime, interaction, actor: actorOf(interaction), defer: () => responder.defer() };
    let finish: (updated: boolean) => void = () => {};
    // It says whether the answer updated the message that was pressed.
    const finished = new Promise<boolean>((resolve) => {
      finish = resolve;
    });
    const lend: Lend = (messageId, deferring) => {
      if (deferring) responder.defer('update');
      const { applicationId, token } = interaction;
      this.tokens.lend(messageId, { applicationId, token, usable: finished });
    };
    const cost: Cost = statedCost(interaction) ?? costs.click;
    const withinAllowance = async (): Promise<Reply> => {
      if (!allowance.spend(call.actor.id, cost, this.runtime.now())) throw new TooFast();
      try {
        // The place is held until the answer has been drawn and uploaded.
        if (cost.heavy) await allowance.claim(call.actor.id, finished);
        // On a private message, only the answer can tell whether it takes that message's place.
        if (cost.heavy && !onPrivateMessage(interaction)) responder.defer();
        return await this.#dispatch(call, lend);
      } catch (error) {
        if (error instanceof Refusal || error instanceof Busy) allowance.refund(call.actor.id, cost);
        throw error;
      }
    };
    try {
      await responder.send(await withinAllowance().catch((error: unknown) => this.#refuse(interaction, error)));
      finish(responder.updated);
    } finally {
      finish(false);
    }
  }

  #isUntouched(interaction: Interaction): Promise<boolean> {
    return this.runtime.queue
      .read(idOf(interaction).subject, (it) => isUneditedPanel(it, interaction.user.id, pressedMarker(interaction)))
      .catch(() => false);
  }

  async #dispatch(call: Call, lend: Lend): Promise<Reply> {
    const { runtime, interaction } = call;
    if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const control = controlFor(interaction);
      if (!control) throw new Unknown();
      const onBoard = control.changesBoard === true && !onPrivateMessage(interaction);
      if (interaction.message && (onBoard || isLastingDm(interaction))) lend(interaction.message.id, onBoard);
      return answerPress(control, { ...call, ...idOf(interaction), interaction, value: answerIn(interaction) });
    }

    const command = commandFor(interaction);
    const server = await settingsWhere(runtime, interaction);
    const context = { ...call, server, words: words[server.language] };
    if (command && interaction.isChatInputCommand()) {
      await readLabels(command, { ...context, interaction });
      return command.execute({ ...context, interaction });
    }
    if (command?.suggest && interaction.isAutocomplete())
      return { suggestions: labelled(await command.suggest({ ...context, interaction })) };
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
