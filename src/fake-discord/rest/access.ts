import { Refusal } from '../refusal.js';
import type { Channel, Message } from '../state/model.js';
import { botMay, type PermissionName } from '../state/permissions.js';
import type { Call } from './route.js';

export function visibleChannel({ world, params }: Call): Channel {
  const channel = world.channels.get(params.channel_id ?? '');
  if (!channel) throw new Refusal('unknownChannel');
  if (!botMay(channel, 'ViewChannel')) throw new Refusal('missingAccess');
  return channel;
}

/** An ephemeral message can only be reached through its interaction's token. */
export function findMessage({ world }: Call, channel: Channel, id: string | undefined): Message | undefined {
  const message = world.messages.get(id ?? '');
  return message?.channel === channel && !message.ephemeralFor ? message : undefined;
}

export function visibleMessage(call: Call): Message {
  const message = findMessage(call, visibleChannel(call), call.params.message_id);
  if (!message) throw new Refusal('unknownMessage');
  return message;
}

export function demand(channel: Channel, permission: PermissionName): void {
  if (!botMay(channel, permission)) throw new Refusal('missingPermissions');
}

export function demandRightToPost(channel: Channel): void {
  const { recipient } = channel;
  if (recipient?.dmRefusal === 50007) throw new Refusal('blocked');
  if (recipient && (recipient.dmRefusal || !recipient.sharesGuildWithBot)) throw new Refusal('noMutualGuild');
  demand(channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
}
