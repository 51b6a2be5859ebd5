import { z } from 'zod';
import { choices, suitsType } from '../limits/command.js';
import { EPHEMERAL, LOADING, parseMessage } from '../limits/message.js';
import { modal } from '../limits/modal.js';
import { parse } from '../limits/parse.js';
import { invalid, Refusal } from '../refusal.js';
import { messagePayload } from '../state/message-payload.js';
import { type Interaction, InteractionType, noContents } from '../state/model.js';
import { applyEdit, contentsAfter } from './contents.js';
import { type Call, route } from './route.js';
import { postReply, REPLY_FLAGS } from './webhook-routes.js';

const Callback = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;

const envelope = z.object({ type: z.literal(Object.values(Callback)), data: z.unknown().optional() });
const suggestions = z.object({ choices });

type CallbackType = z.infer<typeof envelope>['type'];

function suits(interaction: Interaction, type: CallbackType): boolean {
  if (interaction.type === InteractionType.autocomplete) return type === Callback.choices;
  if (type === Callback.update || type === Callback.deferUpdate) return interaction.source !== undefined;
  if (type === Callback.modal) return interaction.type !== InteractionType.modalSubmit;
  return type !== Callback.choices;
}

const ACTIONS: Record<CallbackType, (call: Call, interaction: Interaction, data: unknown) => void> = {
  [Callback.reply](call, interaction, data) {
    const body = parseMessage(data, REPLY_FLAGS);
    interaction.original = postReply(call, interaction, contentsAfter(call, body), body);
    interaction.acknowledge();
    interaction.settle({ message: interaction.original });
  },
  [Callback.deferReply](call, interaction, data) {
    const flags = (parseMessage(data, EPHEMERAL).flags ?? 0) | LOADING;
    interaction.original = postReply(call, interaction, noContents(), { flags });
    interaction.defer();
  },
  [Callback.deferUpdate](_call, interaction) {
    interaction.original = interaction.source;
    interaction.defer();
  },
  [Callback.update](call, interaction, data) {
    const message = interaction.source;
    if (message) applyEdit(call, message, parseMessage(data, REPLY_FLAGS, message.flags));
    interaction.original = message;
    interaction.acknowledge();
    interaction.settle({ message });
  },
  [Callback.choices]({ world }, interaction, data) {
    const shown = parse(suggestions, data).choices;
    if (!shown.every(({ value }) => suitsType(value, interaction.choiceType ?? 0))) {
      throw invalid('choices', "values must have the option's type");
    }
    world.sightings.addPrompt('autocomplete', interaction.person.id, interaction.channel, shown);
    interaction.acknowledge();
    interaction.settle({ choices: shown });
  },
  [Callback.modal]({ world }, interaction, data) {
    const shown = parse(modal, data);
    world.sightings.addPrompt('modal', interaction.person.id, interaction.channel, shown);
    interaction.acknowledge();
    interaction.settle({ modal: shown });
  },
};

function awaitingAnswer({ world, params }: Call): Interaction {
  const interaction = world.interactions.get(params.interaction_token ?? '');
  if (!interaction || interaction.id !== params.interaction_id) {
    throw new Refusal('unknownInteraction', 'no such interaction');
  }
  if (interaction.acknowledged) {
    const breach = interaction.excused ? undefined : `${interaction.label} was acknowledged twice`;
    throw new Refusal('alreadyAcknowledged', breach);
  }
  if (interaction.missedDeadline()) throw new Refusal('unknownInteraction');
  return interaction;
}

function callback(call: Call): object | undefined {
  const interaction = awaitingAnswer(call);
  const { type, data } = parse(envelope, call.body);
  if (!suits(interaction, type)) throw invalid('type', `callback ${type} cannot answer ${interaction.label}`);
  try {
    ACTIONS[type](call, interaction, data);
  } catch (error) {
    // The bot tried in time; the message or channel went away under it.
    if (error instanceof Refusal && !error.breach) interaction.excused = true;
    throw error;
  }
  if (call.query.get('with_response') !== 'true') return undefined;
  const { id, original } = interaction;
  const showsMessage = original && type !== Callback.deferUpdate;
  return {
    interaction: {
      id,
      type: interaction.type,
      response_message_id: original?.id,
      response_message_loading: type === Callback.deferReply,
      response_message_ephemeral: Boolean(original?.ephemeralFor),
    },
    resource: { type, message: showsMessage ? messagePayload(call.world, original) : undefined },
  };
}

export const callbackRoute = route('POST', '/interactions/{interaction_id}/{interaction_token}/callback', callback);
