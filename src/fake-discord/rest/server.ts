import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from '../refusal.js';
import type { RequestRecord, World } from '../state/world.js';
import { accountRoutes } from './account-routes.js';
import { callbackRoute } from './callback-route.js';
import { channelRoutes } from './channel-routes.js';
import { markRoutes } from './mark-routes.js';
import { messageRoutes } from './message-routes.js';
import type { OpenApi } from './openapi.js';
import { decodePayload, type Payload, readBytes } from './payload.js';
import { RateLimits, Throttled } from './rate-limits.js';
import { type Call, routerFor } from './route.js';
import { webhookRoutes } from './webhook-routes.js';

const findRoute = routerFor([
  callbackRoute,
  ...webhookRoutes,
  ...messageRoutes,
  ...markRoutes,
  ...channelRoutes,
  ...accountRoutes,
]);

interface Reply {
  status: number;
  /** A string is a page of HTML. */
  body?: object | string | undefined;
}

interface Exchange {
  request: IncomingMessage;
  bytes: Buffer;
  payload: Promise<Payload>;
  query: URLSearchParams;
  record: RequestRecord;
  headers: Call['headers'];
}

const BAD_GATEWAY: Reply = { status: 502, body: { code: 0, message: '502: Bad Gateway' } };
const UNAVAILABLE: Reply = { status: 503, body: { code: 0, message: '503: Service Unavailable' } };

const page = (status: number, title: string): Reply => ({ status, body: `<!DOCTYPE html><title>${title}</title>` });

const INSTEAD: Partial<Record<NonNullable<RequestRecord['fault']>, Reply>> = {
  outage: UNAVAILABLE,
  serverError: BAD_GATEWAY,
  htmlForbidden: page(403, 'Attention Required!'),
  htmlError: page(520, 'Web server is returning an unknown error'),
  htmlSuccess: page(200, 'Back soon'),
  emptySuccess: { status: 200 },
  emptyForbidden: { status: 403 },
  edgeBan: page(429, 'Error 1015: You are being rate limited'),
};
const AFTERWARDS: typeof INSTEAD = { errorAfterStore: BAD_GATEWAY, emptyAfterStore: { status: 200 } };

/** Takes a request through faults, authentication, rate limits and validation to its route. */
export class RestServer {
  readonly #limits: RateLimits;

  constructor(
    private readonly world: World,
    private readonly openApi: OpenApi | undefined,
  ) {
    this.#limits = new RateLimits(world.speed);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const bytes = await readBytes(request);
    if (!bytes) return;
    // A form takes a while to read. Doing that first keeps in order the requests that a silence has held up.
    const payload = decodePayload(bytes, request.headers['content-type']);
    await payload.catch(() => {});
    await this.world.faults.carried;
    response.setHeader('Date', new Date(this.world.now()).toUTCString());
    const [path = '', search] = (request.url ?? '').split('?');
    if (path.startsWith('/attachments/')) return this.#serveFile(path, response);

    const global = !/^\/api\/v10\/(interactions|webhooks)\//.test(path);
    const { method = '' } = request;
    const record: RequestRecord = { method, route: path, status: 0, global, at: this.world.now() };
    const exchange: Exchange = { request, bytes, payload, query: new URLSearchParams(search), record, headers: {} };
    const outcome = await this.#answer(exchange).catch((error: unknown) => this.#refuse(exchange, error));
    const { status, body } = (record.fault && AFTERWARDS[record.fault]) ?? outcome;
    record.status = status;
    this.world.requests.push(record);

    if (record.fault === 'dropAfterStore') request.socket.resetAndDestroy();
    else if (record.fault === 'closeAfterStore') request.socket.end();
    else if (!body) response.writeHead(status, exchange.headers).end();
    else if (typeof body === 'string')
      response.writeHead(status, { ...exchange.headers, 'Content-Type': 'text/html' }).end(body);
    else {
      const json = JSON.stringify(body);
      const described = { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(json) };
      response.writeHead(status, { ...exchange.headers, ...described }).end(json);
    }
  }

  async #answer({ request, bytes, payload: decoded, query, record, headers }: Exchange): Promise<Reply> {
    const world = this.world;
    const found = findRoute(record.method, record.route);
    if (!found) throw new Refusal('notFound', 'the route is unknown or not modelled');
    const { route, params } = found;
    record.route = route.path;

    const { faults } = world;
    const arriving = { name: `${route.method} ${route.path}`, channelId: params.channel_id, body: bytes };
    const fault = faults.down || faults.httpDown ? 'outage' : faults.drawForRequest(arriving);
    if (fault) {
      record.fault = fault;
      const interaction = world.interactions.get(params.interaction_token ?? '');
      if (interaction) interaction.excused = true;
      if (fault === 'edgeBan') headers['Retry-After'] = String(Math.ceil(faults.banLeftMs / 1000));
      if (INSTEAD[fault]) return INSTEAD[fault];
      if (fault === 'strayUnauthorized') throw new Refusal('unauthorized');
      if (fault === 'dmsTooFast') throw new Refusal('dmsTooFast');
      if (fault === 'longRateLimit') throw new Throttled('user', faults.longWaitMs);
      if (fault === 'rateLimit') throw new Throttled('shared', Math.ceil(500 / world.speed));
    }

    if (!request.headers['user-agent']?.startsWith('DiscordBot (')) {
      throw new Refusal('missingAccess', 'the User-Agent must start with DiscordBot');
    }
    if (record.global) {
      if (request.headers.authorization !== `Bot ${world.token}`) throw new Refusal('unauthorized');
      this.#limits.countGlobal();
    }
    const payload = await decoded;
    this.openApi?.check(route.method, route.path, payload.body);
    const body = route.handle({ ...payload, world, params, query, headers, limits: this.#limits });
    return { status: body ? 200 : 204, body };
  }

  #refuse({ record, headers }: Exchange, error: unknown): Reply {
    if (error instanceof Throttled) {
      record.scope = error.scope;
      return { status: 429, body: this.#limits.explain(error, headers) };
    }
    const where = `${record.method} ${record.route}`;
    if (error instanceof Refusal) {
      if (error.breach) this.world.violations.push(`${where}: ${error.breach}`);
      return error;
    }
    // Not the bot's doing, but this list is what every test looks at.
    this.world.violations.push(`${where}: the stand-in itself failed: ${error instanceof Error ? error.stack : error}`);
    return { status: 500, body: { code: 0, message: '500: Internal Server Error' } };
  }

  #serveFile(path: string, response: ServerResponse): void {
    const file = this.world.files.get(path.split('/')[2] ?? '');
    if (file) response.writeHead(200, { 'Content-Type': file.contentType }).end(file.data);
    else response.writeHead(404).end();
  }
}
