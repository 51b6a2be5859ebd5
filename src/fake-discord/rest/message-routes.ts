import { z } from 'zod';
import { EDIT_FLAGS, type MessageBody, parseMessage, SILENT } from '../limits/message.js';
import { parse, snowflake } from '../limits/parse.js';
import { Refusal } from '../refusal.js';
import { deleteMessage, postMessage } from '../state/message.js';
import { messagePayload } from '../state/message-payload.js';
import type { Channel, Message } from '../state/model.js';
import { botReadsHistory } from '../state/permissions.js';
import { countBefore } from '../state/snowflakes.js';
import { applyEdit, contentsAfter } from './contents.js';
import {
  type Call,
  demand,
  demandRightToPost,
  findMessage,
  type Route,
  route,
  visibleChannel,
  visibleMessage,
} from './route.js';

const HOUR_MS = 3_600_000;

const historyQuery = z
  .strictObject({
    limit: z.coerce.number().int().min(1).max(100).default(50),
    before: snowflake.optional(),
    after: snowflake.optional(),
  })
  .refine((it) => !(it.before && it.after), 'before and after exclude each other');

function demandRightToShow({ files }: Call, channel: Channel, body: MessageBody): void {
  if (body.embeds?.length) demand(channel, 'EmbedLinks');
  if (files.length > 0) demand(channel, 'AttachFiles');
}

function repliedTo(call: Call, channel: Channel, { message_reference: reference }: MessageBody): Message | undefined {
  if (!reference) return undefined;
  if (!botReadsHistory(channel)) throw new Refusal('replyNeedsHistory');
  const message = findMessage(call, channel, reference.message_id);
  if (!message && reference.fail_if_not_exists !== false) throw new Refusal('invalidBody');
  return message;
}

function create(call: Call): object {
  const { world } = call;
  const body = parseMessage(call.body, EDIT_FLAGS | SILENT);
  const contents = contentsAfter(call, body);
  const channel = visibleChannel(call);
  call.limits.countInChannel('sends', channel.id, call.headers);
  demandRightToPost(channel);
  demandRightToShow(call, channel, body);

  // The channel is no part of the key: one nonce used for two recipients reaches only the first.
  const nonce = String(body.nonce ?? '');
  const earlier = body.enforce_nonce ? world.nonces.get(nonce) : undefined;
  if (earlier && world.now() - earlier.createdAt <= world.nonceLifeMs) {
    if (earlier.deleted) throw new Refusal('unknownMessage');
    return { ...messagePayload(world, earlier), nonce: body.nonce };
  }
  const message = postMessage(world, {
    channel,
    authorId: world.botId,
    contents,
    flags: body.flags ?? 0,
    replyTo: repliedTo(call, channel, body),
    allowedMentions: body.allowed_mentions,
  });
  if (nonce) world.nonces.set(nonce, message);
  return { ...messagePayload(world, message), nonce: body.nonce };
}

function edit(call: Call): object {
  const { world } = call;
  const message = visibleMessage(call);
  const body = parseMessage(call.body, EDIT_FLAGS, message.flags);
  call.limits.countInChannel('edits', message.channel.id, call.headers);
  if (message.authorId !== world.botId) throw new Refusal('notTheAuthor', "an edit of someone else's message");
  if (world.now() - message.createdAt > HOUR_MS) call.limits.countOldEdit(message.channel.id);
  demandRightToShow(call, message.channel, body);
  applyEdit(call, message, body);
  return messagePayload(world, message);
}

function remove(call: Call): undefined {
  const message = visibleMessage(call);
  call.limits.countInChannel('deletes', message.channel.id, call.headers);
  if (message.authorId !== call.world.botId) demand(message.channel, 'ManageMessages');
  deleteMessage(call.world, message);
}

function get(call: Call): object {
  if (!botReadsHistory(visibleChannel(call))) throw new Refusal('missingAccess');
  return messagePayload(call.world, visibleMessage(call));
}

function history(call: Call): object {
  const { limit, before, after } = parse(historyQuery, Object.fromEntries(call.query));
  const channel = visibleChannel(call);
  if (!botReadsHistory(channel)) return [];
  const { messages } = channel;
  let page: Message[];
  if (after) {
    const start = countBefore(messages, String(BigInt(after) + 1n));
    page = messages.slice(start, start + limit);
  } else {
    const end = before ? countBefore(messages, before) : messages.length;
    page = messages.slice(Math.max(end - limit, 0), end);
  }
  return page.reverse().map((message) => messagePayload(call.world, message));
}

export const messageRoutes: Route[] = [
  route('POST', '/channels/{channel_id}/messages', create),
  route('GET', '/channels/{channel_id}/messages', history),
  route('GET', '/channels/{channel_id}/messages/{message_id}', get),
  route('PATCH', '/channels/{channel_id}/messages/{message_id}', edit),
  route('DELETE', '/channels/{channel_id}/messages/{message_id}', remove),
];
