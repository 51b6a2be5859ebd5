import { type Client, Events, GatewayCloseCodes, GatewayDispatchEvents, type Guild, Status } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { cardsDeleted } from '../clubs/change.js';
import { knownToLack } from '../discord/permissions.js';
import type { DiscordSender } from '../discord/sender.js';
import { MINUTE } from '../lib/time/units.js';
import type { Outbox } from '../runtime/outbox/outbox.js';
import type { Runtime } from '../runtime/runtime.js';
import {
  botRemoved,
  botReturned,
  channelDeleted,
  messagesDeleted,
  permissionsChanged,
  serverAvailable,
} from '../runtime/time/outages.js';
import { markUnavailable } from '../store/downtime.js';
import { gameIn } from '../store/games.js';
import { listServers } from '../store/servers.js';
import { shardOf } from '../store/shards.js';
import type { Allowance } from './allowance.js';
import { pingsBot } from './messages/addressed.js';
import { serverUnheard } from './messages/channel-gaps.js';
import type { ChannelInbox } from './messages/channel-inbox.js';
import type { Inbox } from './messages/inbox.js';
import type { Router } from './router.js';
import { welcome, welcomeIfOwed } from './welcome.js';

const FRESH_EDIT_MS = 5 * MINUTE;
const EVENTS_REMEMBERED = 20_000;

export interface Listeners {
  runtime: Runtime;
  router: Router;
  inbox: Inbox;
  channels: ChannelInbox;
  allowance: Allowance;
  outbox: Outbox;
  sender: DiscordSender;
}

export interface Listening {
  /** Shards that are hearing Discord right now. */
  connected: Set<number>;
  /** Events still being handled, which a clean stop waits for. */
  inFlight: Set<Promise<void>>;
}

/** Servers that removed the bot or took it back, or whose outage began or ended, while it was not listening. */
export async function reconcileServers(client: Client, runtime: Runtime): Promise<void> {
  const { store, shards, now } = runtime;
  for (const { id, removedAt, unavailableAt } of await listServers(store)) {
    if (!shards.ids.includes(shardOf(id, shards.count))) continue;
    const unavailable = client.guilds.cache.get(id)?.available === false;
    if (unavailable) await markUnavailable(store, id, now());
    else if (unavailableAt !== null) await serverAvailable(runtime, id);
    const present = client.guilds.cache.has(id);
    if (present && removedAt !== null) await botReturned(runtime, id);
    if (!present && removedAt === null) await botRemoved(runtime, id);
  }
  await welcomeIfOwed(runtime, client.guilds.cache.values());
}

/** Connects Discord's events to what handles them. */
export function listen(client: Client, listeners: Listeners): Listening {
  const { runtime, router, inbox, channels, allowance, outbox, sender } = listeners;
  const { log, store } = runtime;
  const connected = new Set<number>();
  const inFlight = new Set<Promise<void>>();
  // Discord may deliver an event more than once, though only within one connection's life.
  const seen = new LRUCache<string, true>({ max: EVENTS_REMEMBERED });
  const isRepeat = (id: string): boolean => {
    const before = seen.has(id);
    seen.set(id, true);
    return before;
  };
  const track = (work: Promise<void>): void => {
    const tracked = work.catch((err: unknown) => log.warn({ err }, 'an event could not be handled'));
    inFlight.add(tracked);
    void tracked.then(() => inFlight.delete(tracked));
  };
  const deleted = (messageIds: string[]): void => {
    track(messagesDeleted(runtime, messageIds));
    track(cardsDeleted(runtime, messageIds));
  };
  const keepOpen = async (threadId: string): Promise<void> => {
    if (await gameIn(store, [threadId])) await sender.unarchive(threadId);
  };

  const mayPlayIn = (channelId: string): boolean => !knownToLack(client, channelId);
  const retryIn = (guild: Guild): void => outbox.retry((id) => guild.channels.cache.has(id) && mayPlayIn(id));
  const recheck = ({ guild }: { guild: Guild }): void => {
    track(permissionsChanged(runtime, guild.id, mayPlayIn));
    track(welcomeIfOwed(runtime, [guild]));
    retryIn(guild);
  };

  // Discord sends every DM to shard 0.
  client.ws.on(GatewayDispatchEvents.Ready, (_data, shard) => shard === 0 && inbox.reconnected());
  client.ws.on(GatewayDispatchEvents.Ready, (_data, shard) => channels.reconnected(shard));
  client.on(Events.ShardReady, () => channels.wake());
  client.on(Events.ShardReady, (shard) => connected.add(shard));
  client.on(Events.ShardResume, (shard) => connected.add(shard));
  client.on(Events.ShardReconnecting, (shard) => connected.delete(shard));
  client.on(Events.ShardDisconnect, (_close, shard) => connected.delete(shard));
  client.on(Events.ShardDisconnect, ({ code }, shard) => {
    if (code === GatewayCloseCodes.DisallowedIntents)
      log.warn({ shard }, 'Message Content is switched off, so a vote in a channel must mention the bot');
  });
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'the gateway connection failed'));
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js reported an error'));

  client.on(Events.InteractionCreate, (interaction) => {
    if (!isRepeat(interaction.id)) track(router.handle(interaction, allowance));
  });
  client.on(Events.MessageCreate, (message) => {
    if (message.system || (message.guildId === null && message.author.bot)) return;
    // A flood of talk must not push out the ids that matter, and a game takes each of its messages only once.
    if ((message.guildId === null || pingsBot(message)) && isRepeat(message.id)) return;
    track(message.inGuild() ? channels.receive(message, false) : inbox.receive(message, allowance));
  });
  client.on(Events.MessageUpdate, (_before, message) => {
    const { id, editedTimestamp } = message;
    // A link preview or a pin is an update too, but leaves the time of the last edit as it was.
    if (!editedTimestamp || runtime.now() - editedTimestamp > FRESH_EDIT_MS || message.author.bot) return;
    if (isRepeat(`${id} ${editedTimestamp}`)) return;
    track(message.inGuild() ? channels.receive(message, true) : inbox.edited(message, allowance));
  });
  client.on(Events.MessageDelete, ({ id }) => deleted([id]));
  client.on(Events.MessageBulkDelete, (messages) => deleted([...messages.keys()]));
  client.on(Events.ChannelDelete, ({ id }) => track(channelDeleted(runtime, id)));
  client.on(Events.ThreadDelete, ({ id }) => track(channelDeleted(runtime, id)));
  client.on(Events.ThreadUpdate, (_before, { id, archived, locked }) => archived && !locked && track(keepOpen(id)));
  client.on(Events.ChannelUpdate, (_before, channel) => channel.isDMBased() || recheck(channel));
  client.on(Events.GuildRoleUpdate, (_before, role) => recheck(role));
  client.on(Events.GuildRoleDelete, recheck);
  client.on(Events.ThreadUpdate, (_before, { guild }) => retryIn(guild));
  // Being let into a private thread is no event of discord.js's if it knew of the thread already.
  client.ws.on(GatewayDispatchEvents.ThreadCreate, ({ id }) => outbox.retry((channelId) => channelId === id));
  client.on(Events.GuildCreate, retryIn);
  client.on(Events.ShardReady, () => outbox.retry((id) => client.channels.cache.has(id) && mayPlayIn(id)));
  client.on(Events.GuildMemberUpdate, (_before, member) => recheck(member));
  client.on(Events.GuildUnavailable, ({ id }) =>
    track(markUnavailable(store, id, runtime.now()).then(() => serverUnheard(store, id, runtime.now()))),
  );
  client.on(
    Events.GuildAvailable,
    ({ id, shard }) => shard.status === Status.Ready && track(serverAvailable(runtime, id)),
  );
  client.on(Events.ShardReady, () => client.isReady() && track(reconcileServers(client, runtime)));
  client.on(Events.GuildDelete, ({ id }) => track(botRemoved(runtime, id)));
  client.on(Events.GuildCreate, ({ id }) => track(botReturned(runtime, id)));
  client.on(Events.GuildCreate, (guild) => track(welcome(runtime, guild)));
  return { connected, inFlight };
}
