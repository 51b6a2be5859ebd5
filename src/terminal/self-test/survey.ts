import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ChannelType,
  type Client,
  type GuildBasedChannel,
  type PermissionsString,
  type REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';
import { WebSocket } from 'ws';
import { createLog } from '../../bot/log.js';
import { Budget } from '../../discord/budget.js';
import { DmPace, NEW_DMS_PER_MINUTE } from '../../discord/dm-pace.js';
import { InteractionTokens } from '../../discord/interaction-tokens.js';
import { type Connection, closedForGood, createClient, createRest, logIn } from '../../discord/login.js';
import { DiscordSender } from '../../discord/sender.js';
import { Transport } from '../../discord/transport.js';
import { Failure } from '../../lib/failure.js';
import { SECOND } from '../../lib/time/units.js';
import { shardOf } from '../../store/shards.js';

const PATIENCE_MS = 30 * SECOND;

/** What the gateway says of the channel and its server. */
export interface Survey {
  /** The bot's own sending code. */
  sender: DiscordSender;
  takesThreads: boolean;
  held: PermissionsString[];
  isVoice: boolean;
  /** The server's channels that the bot may not view. */
  unseen: { name: string; flags: number }[];
}

function senderFor(client: Client, connection: Connection): DiscordSender {
  const [log, now, rest] = [createLog('silent'), Date.now, createRest(connection, { retries: 0 })];
  const [tokens, dmPace] = [new InteractionTokens(rest, now), new DmPace(NEW_DMS_PER_MINUTE, now, log)];
  return new DiscordSender({ client, rest, transport: new Transport(), budget: new Budget(10), tokens, dmPace, log });
}

function read(client: Client, channel: GuildBasedChannel, connection: Connection): Survey {
  const heldIn = (place: GuildBasedChannel): PermissionsString[] =>
    place.permissionsFor(client.user?.id ?? '')?.toArray() ?? [];
  const unseen = channel.guild.channels.cache.filter(
    (each) => !each.isThread() && !heldIn(each).includes('ViewChannel'),
  );
  return {
    sender: senderFor(client, connection),
    takesThreads: channel.type === ChannelType.GuildText,
    held: heldIn(channel),
    isVoice: channel.isVoiceBased(),
    unseen: unseen.map(({ name, flags }) => ({ name, flags: flags.bitfield })),
  };
}

/** Logs in to the one shard that hears the server. It answers nothing, so the bot may be running. */
export async function survey(connection: Connection, channelId: string, guildId: string): Promise<Survey> {
  const { count } = connection.shards;
  const oneShard = { ...connection, shards: { ids: [shardOf(guildId, count)], count } };
  const client = createClient(oneShard);
  try {
    const failure = await Promise.race([
      logIn(client, oneShard, createLog('silent')),
      closedForGood(client),
      sleep(PATIENCE_MS, new Failure('Discord’s gateway did not let the bot log in, so try again later.'), {
        ref: false,
      }),
    ]);
    if (failure) throw failure;
    const channel = await client.channels.fetch(channelId);
    if (!channel?.isTextBased() || channel.isDMBased())
      throw new Failure('That channel takes no messages, so choose a text channel.');
    return read(client, channel, connection);
  } finally {
    await client.close();
  }
}

/** discord.js keeps this to itself. It comes before any login. */
export async function heartbeatInterval(rest: REST): Promise<unknown> {
  const { url } = (await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
  const socket = new WebSocket(`${url}?v=10&encoding=json`).on('error', () => {});
  try {
    const [hello] = await once(socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return JSON.parse(String(hello)).d?.heartbeat_interval;
  } finally {
    socket.terminate();
  }
}
