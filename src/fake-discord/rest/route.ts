import { Refusal } from '../refusal.js';
import type { Channel, Message } from '../state/model.js';
import { botMay, botSees, type PermissionName } from '../state/permissions.js';
import type { World } from '../state/world.js';
import type { Payload } from './payload.js';
import type { RateLimits } from './rate-limits.js';

export interface Call extends Payload {
  world: World;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  limits: RateLimits;
  /** Sent with the reply, whether it succeeds or not. */
  headers: Record<string, string>;
}

export interface Route {
  method: string;
  /** Spelled as in Discord's OpenAPI file. */
  path: string;
  /** Returns the reply's body, or nothing for a 204. */
  handle: (call: Call) => object | undefined;
}

export function route(method: string, path: string, handle: Route['handle']): Route {
  return { method, path, handle };
}

export type Router = (method: string, path: string) => { route: Route; params: Call['params'] } | undefined;

export function routerFor(routes: readonly Route[]): Router {
  const patterns = routes.map((it) => {
    const source = it.path.replace(/\{(\w+_id)\}/g, '(?<$1>\\d+)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return { route: it, pattern: new RegExp(`^/api/v10${source}$`) };
  });
  return (method, path) => {
    const plain = path.replace('%40', '@');
    for (const { route, pattern } of patterns) {
      const match = route.method === method && pattern.exec(plain);
      if (match) return { route, params: match.groups ?? {} };
    }
    return undefined;
  };
}

export function visibleChannel({ world, params }: Call): Channel {
  const channel = world.channels.get(params.channel_id ?? '');
  if (!channel) throw new Refusal('unknownChannel');
  if (!botSees(channel)) throw new Refusal('missingAccess');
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
