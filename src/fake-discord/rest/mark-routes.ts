import { Refusal } from '../refusal.js';
import { postMessage } from '../state/message.js';
import type { Message } from '../state/model.js';
import { noContents } from '../state/model.js';
import { type Call, demand, type Route, route, visibleMessage } from './route.js';

const MOST_REACTIONS = 20;
const MOST_PINS = 250;

function react(call: Call): undefined {
  const message = visibleMessage(call);
  const { channel, reactions } = message;
  call.limits.countInChannel('reactions', channel.id, call.headers);
  const emoji = decodeURIComponent(call.params.emoji_name ?? '');
  // The stand-in's servers have no emoji of their own.
  if (!/^[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3$/u.test(emoji))
    throw new Refusal('unknownEmoji', 'not an emoji');
  if (channel.archived) throw new Refusal('threadArchived');
  demand(channel, 'ReadMessageHistory');
  if (reactions.has(emoji)) return;
  demand(channel, 'AddReactions');
  if (reactions.size >= MOST_REACTIONS) throw new Refusal('tooManyReactions');
  reactions.add(emoji);
}

function pinnable(call: Call): Message {
  const message = visibleMessage(call);
  if (message.channel.guild) demand(message.channel, 'PinMessages');
  return message;
}

function pin(call: Call): undefined {
  const { world } = call;
  const message = pinnable(call);
  const { channel } = message;
  if (message.pinned) return;
  if (channel.messages.filter((it) => it.pinned).length >= MOST_PINS) throw new Refusal('tooManyPins');
  message.pinned = true;
  postMessage(world, { channel, authorId: world.botId, contents: noContents(), pinOf: message });
}

function unpin(call: Call): undefined {
  pinnable(call).pinned = false;
}

/** Reactions and pins. */
export const markRoutes: Route[] = [
  route('PUT', '/channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me', react),
  route('PUT', '/channels/{channel_id}/messages/pins/{message_id}', pin),
  route('DELETE', '/channels/{channel_id}/messages/pins/{message_id}', unpin),
];
