import { DefaultRestOptions, HTTPError, type RESTOptions, type ResponseLike, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { backOff } from '../lib/time/back-off.js';
import { MINUTE, SECOND } from '../lib/time/units.js';
import { NotYet } from '../runtime/outbox/sender.js';

/** A wait this short is cheaper to sit out than to put back in the queue. */
const BRIEF_MS = 500;
/** A wait for the whole bot holds up nothing that could have gone. */
const BRIEF_FOR_ALL_MS = 5 * SECOND;

/** 10,000 answers of 401, 403 or 429 in ten minutes get the address banned, so a run of them stops the sending. */
const MOST_TURNED_AWAY = 10;
const BETWEEN_PROBES = { first: SECOND, longest: MINUTE };

/** A token that has been refused for this long, and never taken, is revoked. */
const REVOKED_AFTER = { ms: 5 * MINUTE, answers: 3 };
const TOKEN_REFUSED = 'The token was refused';

type Init = Parameters<RESTOptions['makeRequest']>[1];

export function refusedTheToken(error: unknown): boolean {
  return error instanceof HTTPError && error.message === TOKEN_REFUSED;
}

function readJson({ headers }: ResponseLike, text: string): { code?: unknown; retry_after?: unknown } | null {
  try {
    const body: unknown = headers.get('content-type')?.startsWith('application/json') ? JSON.parse(text) : null;
    return typeof body === 'object' ? body : null;
  } catch {
    return null;
  }
}

/**
 * Every answer passes through here before discord.js sees it. discord.js would forget its token after one 401, take a
 * proxy's page for a refusal or a success, and sleep out an hour's 429. So whatever did not come from Discord's API is
 * handed on as a 502, and a long wait is thrown as `NotYet`.
 */
export class Transport {
  readonly #now: () => number;
  readonly #log: Logger | undefined;
  /** While the whole bot is being turned away, only a probe goes out, less and less often, and answers to clicks. */
  #hold: { probeAt: number; probes: number } | null = null;
  #turnedAway = 0;
  #refusals: { since: number; count: number } | null = null;
  #revoke: () => void = () => {};
  readonly revoked = new Promise<void>((resolve) => {
    this.#revoke = resolve;
  });

  constructor(now: () => number = Date.now, log?: Logger) {
    this.#now = now;
    this.#log = log;
  }

  get held(): boolean {
    return this.#hold !== null;
  }

  /** The budget is the outbox's to keep: discord.js would also count answers to clicks, which Discord exempts. */
  get options(): Partial<RESTOptions> {
    return {
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // It keeps a queue for each channel and each click's token, and would drop the idle ones only once an hour.
      handlerSweepInterval: 30 * SECOND,
      makeRequest: (url, init) => this.#request(url, init),
    };
  }

  async #request(url: string, init: Init): Promise<ResponseLike> {
    const signed = 'Authorization' in (init.headers ?? {});
    if (signed) this.#checkHold(url);
    const response = await DefaultRestOptions.makeRequest(url, init);
    const { status, statusText, ok, headers } = response;
    const text = await response.text();
    const body = readJson(response, text);
    const read = {
      status,
      statusText,
      ok,
      headers,
      body: null,
      bodyUsed: true,
      text: async () => text,
      json: async () => body,
      arrayBuffer: async () => new TextEncoder().encode(text).buffer,
    };
    if (status === 429) return this.#limited(read, signed, body);
    if (status >= 500) return read;

    const refused = signed && status === 401;
    const mayBeEmpty = !signed || init.method === 'PUT' || init.method === 'DELETE';
    const succeeded = ok && (status === 204 ? mayBeEmpty : body !== null);
    if (succeeded || (status >= 400 && !refused && body?.code)) {
      if (signed) [this.#hold, this.#turnedAway, this.#refusals] = [null, 0, null];
      return read;
    }
    if (refused) this.#countRefusal();
    else this.#log?.warn({ status, type: headers.get('content-type') }, 'an odd answer is taken for a passing trouble');
    if (signed && (refused || status === 403) && ++this.#turnedAway >= MOST_TURNED_AWAY) this.#holdAll();
    return { ...read, ok: false, status: 502, statusText: refused ? TOKEN_REFUSED : `An odd answer (${status})` };
  }

  #limited(response: ResponseLike, signed: boolean, body: ReturnType<typeof readJson>): ResponseLike {
    const { headers } = response;
    const asked = Number(headers.get('retry-after')) * SECOND;
    const global = headers.has('x-ratelimit-global');
    if (asked > 0 && asked <= (global ? BRIEF_FOR_ALL_MS : BRIEF_MS)) return response;
    const wait = asked || Number(body?.retry_after) * SECOND || SECOND;
    const fromTheEdge = body?.retry_after === undefined;
    if (!global && !fromTheEdge) throw new NotYet(wait);
    if (signed) this.#holdAll();
    // The hold keeps the message back for the rest, and ends as soon as the ban does.
    throw new NotYet(Math.min(wait, BETWEEN_PROBES.longest));
  }

  #holdAll(): void {
    if (this.#hold) return;
    this.#hold = { probeAt: this.#now(), probes: 0 };
    this.#log?.warn('Discord is turning the whole bot away, so it sends nothing but a probe until that ends');
  }

  #checkHold(url: string): void {
    const [hold, now] = [this.#hold, this.#now()];
    if (!hold) return;
    const probes = [Routes.user(), Routes.gatewayBot()].some((route) => url.endsWith(route));
    if (!probes || now < hold.probeAt) throw new NotYet(Math.max(SECOND, hold.probeAt - now));
    this.#hold = { probeAt: now + backOff(BETWEEN_PROBES, hold.probes), probes: hold.probes + 1 };
  }

  #countRefusal(): void {
    this.#refusals ??= { since: this.#now(), count: 0 };
    const lasted = this.#now() - this.#refusals.since;
    if (++this.#refusals.count >= REVOKED_AFTER.answers && lasted >= REVOKED_AFTER.ms) this.#revoke();
  }
}

/** For a REST whose caller can do other work meanwhile: a bucket that is known to be empty is not waited for either. */
export const withoutWaiting: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit({ global, retryAfter }) {
    // discord.js adds a margin of its own, twice.
    if (!global && retryAfter > BRIEF_MS + 2 * Number(DefaultRestOptions.offset)) throw new NotYet(retryAfter);
    return false;
  },
};
