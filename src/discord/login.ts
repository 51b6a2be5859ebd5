import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  type ClientOptions,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  GatewayOpcodes,
  HTTPError,
  Options,
  Partials,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  type ResponseLike,
  Routes,
  SimpleShardingStrategy,
  WebSocketShardStatus,
} from 'discord.js';
import type { Logger } from 'pino';
import { Failure } from '../lib/failure.js';
import { SECOND } from '../lib/time/units.js';
import { NotYet } from '../runtime/outbox/sender.js';
import type { Shards } from '../store/shards.js';
import { isFinal } from './answers.js';
import { allowsContent, readApplication } from './application.js';
import { persist } from './persist.js';
import { refusedTheToken, Transport } from './transport.js';
import { trim } from './trim.js';

export interface Connection {
  token: string;
  apiUrl?: string;
  shards: Shards;
  /** One is shared by all the requests of a process. */
  transport?: Transport;
  /** Ask for the Message Content intent, if the operator has switched it on. */
  wantsContent?: boolean;
}

export const BAD_TOKEN =
  'Discord does not accept DISCORD_TOKEN, so press Reset Token on your application’s Bot page at https://discord.com/developers/applications and put the new one in .env.';

/** Logins that a crash loop is never allowed to touch, so that a person can still start the bot. */
const RESERVED_LOGINS = 50;

/** One 401 may be a stray. This many, with rests between them, mean a wrong token. */
const MOST_REFUSALS = 5;

/** Something is at that address, and failed to answer this once. */
const BROKEN_OFF = ['ECONNRESET', 'UND_ERR_SOCKET', 'UND_ERR_ABORTED'];

function restOptions({ apiUrl, transport = new Transport() }: Connection): Partial<RESTOptions> {
  return { ...(apiUrl ? { api: apiUrl } : {}), ...transport.options };
}

export function createRest(connection: Connection, options: Partial<RESTOptions> = {}): REST {
  return new REST({ ...restOptions(connection), ...options }).setToken(connection.token);
}

/** The manager of the sockets, from the library beneath discord.js. */
type Gateway = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** One shard's socket in that library, which has no public way to change its intents or to open it again. */
interface Socket {
  strategy: { options: { intents: number } };
  connect(): Promise<void>;
}

export class BotClient extends Client {
  /** Whether it can read channel messages that do not mention it. Once lost, that takes a restart to get back. */
  readsContent = false;
  #gateway: Gateway | undefined;
  #sockets = new Map<number, Socket>();
  /** The shards that have asked for Message Content, and not been refused. */
  readonly #withContent = new Set<number>();

  constructor(options: ClientOptions) {
    super(options);
    // This is discord.js's usual strategy, and the one place where it hands out that manager.
    this.options.ws = {
      ...this.options.ws,
      buildStrategy: (gateway) => {
        this.#gateway = gateway;
        const strategy = new SimpleShardingStrategy(gateway);
        this.#sockets = Reflect.get(strategy, 'shards');
        return strategy;
      },
    };
  }

  /** Before it logs in. */
  askForContent(shards: number[]): void {
    this.options.intents = this.options.intents.add(GatewayIntentBits.MessageContent);
    this.readsContent = true;
    for (const shard of shards) this.#withContent.add(shard);
  }

  /** Opens a shard again without Message Content. Returns false if that cannot be why Discord refused its intents. */
  reconnectWithoutContent(shard: number): boolean {
    if (!this.#withContent.delete(shard)) return false;
    this.readsContent = false;
    const reconnect = async (): Promise<void> => {
      // The library is still putting the closed socket away.
      await nextTurn();
      const socket = this.#sockets.get(shard);
      if (!socket) return;
      socket.strategy.options.intents &= ~GatewayIntentBits.MessageContent;
      await socket.connect();
    };
    // Whatever fails here is also reported as the shard's error.
    reconnect().catch(() => {});
    return true;
  }

  /** discord.js's own status stays Ready through a Reconnect that comes together with the socket's close. */
  async isConnected(shard: number): Promise<boolean> {
    return (await this.#gateway?.fetchStatus())?.get(shard) === WebSocketShardStatus.Ready;
  }

  /** Rejects if the socket is not open. discord.js's own `send` drops that promise, so nobody could catch it. */
  async sendHeartbeat(shard: number): Promise<void> {
    const session = await this.#gateway?.options.retrieveSessionInfo(shard);
    await this.#gateway?.send(shard, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
  }

  /** discord.js calls this when a socket fails at login, although the shard goes on to connect again. */
  override async destroy(): Promise<void> {}

  close(): Promise<void> {
    return super.destroy();
  }
}

/** None of these intents is privileged. Nothing about people or messages is kept in memory. */
export function createClient(connection: Connection): BotClient {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (each: { id: string; client: Client }): boolean => each.id === each.client.user?.id,
  };
  const client = new BotClient({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel, Partials.Message],
    shards: connection.shards.ids,
    shardCount: connection.shards.count,
    rest: { ...restOptions(connection), retries: 0 },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: onlyTheBot, UserManager: onlyTheBot }),
  });
  trim(client);
  return client;
}

export function explainConnection(error: unknown, { apiUrl }: Connection): Failure {
  if (error instanceof Failure) return error;
  if (refusedTheToken(error)) return new Failure(BAD_TOKEN);
  if (isFinal(error)) return new Failure(`Discord refused to start the bot: ${error.message}.`);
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

function mayPass(error: unknown): boolean {
  if (error instanceof HTTPError || error instanceof DiscordAPIError || error instanceof NotYet) return true;
  return (
    error instanceof Error && (error.name === 'AbortError' || ('code' in error && BROKEN_OFF.includes(`${error.code}`)))
  );
}

/** Waits out Discord's troubles. A wrong token, or an address at which nothing answers, is the operator's to mend. */
async function findGateway(connection: Connection, log: Logger): Promise<RESTGetAPIGatewayBotResult> {
  const rest = createRest(connection, { retries: 0 });
  const ask = async (): Promise<RESTGetAPIGatewayBotResult> => {
    const gateway = (await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    if (!gateway.session_start_limit) throw new NotYet(SECOND);
    return gateway;
  };
  let refusals = 0;
  const onTrouble = (err: unknown): void => {
    refusals = refusedTheToken(err) ? refusals + 1 : 0;
    if (refusals === MOST_REFUSALS || !mayPass(err)) throw err;
    if (refusals === 0) log.warn({ err }, `${explainConnection(err, connection).message} The bot keeps trying.`);
  };
  return persist(ask, { onTrouble }).catch((error: unknown) => Promise.reject(explainConnection(error, connection)));
}

/** If Discord will not say, it is taken to be on: a refused login is mended, but a vote that was never heard is not. */
async function mayReadContent(connection: Connection): Promise<boolean> {
  const application = await readApplication(createRest(connection, { retries: 1 })).catch(() => null);
  return typeof application?.flags !== 'number' || allowsContent(application);
}

export async function logIn(client: BotClient, connection: Connection, log: Logger): Promise<void> {
  let gateway = await findGateway(connection, log);
  const delay = loginDelay(gateway.session_start_limit, connection.shards.count);
  if (delay > 0) {
    log.warn({ delayMs: delay }, 'the bot has restarted very often today, so it waits before logging in');
    await sleep(delay);
    gateway = await findGateway(connection, log);
  }
  if (connection.wantsContent && (await mayReadContent(connection))) client.askForContent(connection.shards.ids);
  // discord.js asks for the same twice more, and cannot go on if either fails.
  const { makeRequest } = client.rest.options;
  client.rest.options.makeRequest = async (url, init) =>
    url.endsWith(Routes.gatewayBot()) ? (Response.json(gateway) as ResponseLike) : makeRequest(url, init);

  await new Promise((resolve, reject) => {
    let reconnecting = false;
    client.once(Events.ClientReady, resolve).once(Events.ShardError, () => {
      reconnecting = true;
    });
    client
      .login(connection.token)
      .catch((error: unknown) => reconnecting || reject(explainConnection(error, connection)));
  });
}

/** Settles if Discord closes the connection for good. */
export function closedForGood(client: BotClient): Promise<Failure> {
  return new Promise((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      if (code === GatewayCloseCodes.DisallowedIntents && client.reconnectWithoutContent(shard)) return;
      if (code === GatewayCloseCodes.AuthenticationFailed) resolve(new Failure(BAD_TOKEN));
      else if (code > 4000)
        resolve(new Failure(`Discord closed the connection for good (${GatewayCloseCodes[code]}).`));
    });
  });
}
