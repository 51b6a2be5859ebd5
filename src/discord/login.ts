import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { Failure } from '../lib/failure.js';
import type { Shards } from '../store/shards.js';

export interface Connection {
  token: string;
  apiUrl?: string;
  shards: Shards;
}

export const BAD_TOKEN =
  'Discord does not accept DISCORD_TOKEN, so press Reset Token on your application’s Bot page at https://discord.com/developers/applications and put the new one in .env.';

/** Logins that a crash loop is never allowed to touch, so that a person can still start the bot. */
const RESERVED_LOGINS = 50;

/** The budget is the outbox's to keep: discord.js would also count answers to clicks, which Discord exempts. */
function restOptions({ apiUrl }: Connection): Partial<RESTOptions> {
  return { ...(apiUrl ? { api: apiUrl } : {}), globalRequestsPerSecond: Number.POSITIVE_INFINITY };
}

export function createRest(connection: Connection, options: Partial<RESTOptions> = {}): REST {
  return new REST({ ...restOptions(connection), ...options }).setToken(connection.token);
}

/** None of these intents is privileged. Nothing about people or messages is kept in memory. */
export function createClient(connection: Connection): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (each: { id: string; client: Client }): boolean => each.id === each.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel, Partials.Message],
    shards: connection.shards.ids,
    shardCount: connection.shards.count,
    rest: restOptions(connection),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: onlyTheBot, UserManager: onlyTheBot }),
  });
}

export function explainConnection(error: unknown, { apiUrl }: Connection): Failure {
  if (error instanceof Failure) return error;
  const badToken =
    error instanceof DiscordAPIError ? error.status === 401 : /token|authentication/i.test(String(error));
  if (badToken) return new Failure(BAD_TOKEN);
  if (error instanceof DiscordAPIError) return new Failure(`Discord refused to start the bot: ${error.message}.`);
  const advice = apiUrl ? `at ${apiUrl}, so check DISCORD_API_URL` : 'right now, so check this machine’s connection';
  return new Failure(`Discord cannot be reached ${advice}.`, { cause: error });
}

/**
 * Discord resets the token after a thousand logins in a day. Once half are used, the rest are spread over what is
 * left of that day. The count is Discord's own, so this works even when the crash has taken the database with it.
 */
export function loginDelay(limit: RESTGetAPIGatewayBotResult['session_start_limit'], shards: number): number {
  if (limit.remaining > limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, Math.floor((limit.remaining - RESERVED_LOGINS) / shards)));
}

export async function logIn(client: Client, connection: Connection, log: Logger): Promise<void> {
  try {
    const gateway = (await createRest(connection).get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    const delay = loginDelay(gateway.session_start_limit, connection.shards.count);
    if (delay > 0)
      log.warn({ delayMs: delay }, 'the bot has restarted very often today, so it waits before logging in');
    await sleep(delay);
    await Promise.all([once(client, Events.ClientReady), client.login(connection.token)]);
  } catch (error) {
    throw explainConnection(error, connection);
  }
}
