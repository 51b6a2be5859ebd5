import { EDIT_FLAGS, EPHEMERAL, LOADING, type MessageBody, parseMessage, SILENT } from '../limits/message.js';
import { Refusal } from '../refusal.js';
import { deleteMessage, postMessage } from '../state/message.js';
import { messagePayload } from '../state/message-payload.js';
import type { Contents, Interaction, Message } from '../state/model.js';
import { applyEdit, contentsAfter } from './contents.js';
import { type Call, type Route, route } from './route.js';

export const REPLY_FLAGS = EDIT_FLAGS | EPHEMERAL | SILENT;

/** An interaction's replies need none of the bot's channel permissions, and pass closed DMs. */
export function postReply({ world }: Call, interaction: Interaction, contents: Contents, body: MessageBody): Message {
  if (interaction.channel.deleted) throw new Refusal('unknownChannel');
  const flags = body.flags ?? 0;
  return postMessage(world, {
    channel: interaction.channel,
    authorId: world.botId,
    contents,
    flags,
    interaction,
    ephemeralFor: flags & EPHEMERAL ? interaction.person.id : undefined,
    allowedMentions: body.allowed_mentions,
  });
}

function tokenHolder({ world, params }: Call): Interaction {
  const interaction = world.interactions.get(params.webhook_token ?? '');
  if (params.webhook_id !== world.botId) throw new Refusal('unknownWebhook', "another application's id");
  if (!interaction) throw new Refusal('deadToken', 'a token that was never issued');
  const { label, excused } = interaction;
  if (!interaction.acknowledged) {
    throw new Refusal('unknownWebhook', excused ? undefined : `the token of ${label} was used before acknowledging`);
  }
  if (interaction.tokenExpired) throw new Refusal('deadToken', `the token of ${label} was used after 15 minutes`);
  return interaction;
}

function ownMessage({ world, params }: Call, interaction: Interaction): Message {
  const message = params.message_id ? world.messages.get(params.message_id) : interaction.original;
  const owned = message === interaction.original || message?.interaction === interaction;
  if (!message || !owned || message.deleted || message.channel.deleted) throw new Refusal('unknownMessage');
  return message;
}

function followUp(call: Call): object {
  const interaction = tokenHolder(call);
  const body = parseMessage(call.body, REPLY_FLAGS);
  let message = interaction.original;
  // It fills the spinner's place and keeps the deferral's visibility, whatever its own flags say.
  if (message && message.flags & LOADING && !message.deleted) applyEdit(call, message, body);
  else message = postReply(call, interaction, contentsAfter(call, body), body);
  interaction.settle({ message });
  return messagePayload(call.world, message);
}

function get(call: Call): object {
  return messagePayload(call.world, ownMessage(call, tokenHolder(call)));
}

function edit(call: Call): object {
  const interaction = tokenHolder(call);
  const message = ownMessage(call, interaction);
  applyEdit(call, message, parseMessage(call.body, EDIT_FLAGS, message.flags));
  interaction.settle({ message });
  return messagePayload(call.world, message);
}

function remove(call: Call): undefined {
  const interaction = tokenHolder(call);
  deleteMessage(call.world, ownMessage(call, interaction));
  interaction.settle();
}

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';

export const webhookRoutes: Route[] = [
  route('POST', WEBHOOK, followUp),
  ...[`${WEBHOOK}/messages/@original`, `${WEBHOOK}/messages/{message_id}`].flatMap((path) => [
    route('PATCH', path, edit),
    route('GET', path, get),
    route('DELETE', path, remove),
  ]),
];
