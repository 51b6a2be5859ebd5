import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  MessageFlags,
  type REST,
  RESTEvents,
  RESTJSONErrorCodes,
  type RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { isFinal } from '../../discord/answers.js';
import { persist } from '../../discord/persist.js';
import { Failure } from '../../lib/failure.js';
import { SECOND } from '../../lib/time/units.js';
import { NotYet } from '../../runtime/outbox/sender.js';

/** What Discord itself said. Whatever else comes back, such as a 502 or a proxy's page, is thrown. */
export interface Answer {
  status: number;
  /** Set if it was refused. */
  code?: number;
  headers: Pick<Headers, 'get'>;
  message?: APIMessage;
}

export function describeAnswer({ status, code }: Answer): string {
  return code === undefined ? 'accepted' : `refused with ${status}, code ${code}`;
}

const TRIES_TO_DELETE = 3;
const LONGEST_WAIT_MS = 10 * SECOND;

/** A request that is only told to wait, as when the running bot has used the channel's allowance, is made again. */
export function patiently<T>(request: () => Promise<T>): Promise<T> {
  return persist(request, {
    forMs: LONGEST_WAIT_MS,
    onTrouble(error) {
      if (!(error instanceof NotYet)) throw error;
    },
  });
}

/** Makes requests in one channel, one at a time, and remembers what they leave there. */
export class Probe {
  /** It is in every message, to tell them from those of a bot that is running with the same token. */
  readonly tag = `Self-test ${randomBytes(4).toString('hex')}`;
  readonly #made = new Set<string>();
  #inDoubt = false;
  #last: Answer = { status: 0, headers: new Headers() };

  constructor(
    private readonly rest: REST,
    readonly channelId: string,
  ) {
    rest.on(RESTEvents.Response, (_request, { status, headers }) => {
      this.#last = { status, headers };
    });
  }

  async send(body: object = { content: this.tag }, flags = 0): Promise<Answer> {
    const quiet = { ...body, flags: flags | MessageFlags.SuppressNotifications, allowed_mentions: { parse: [] } };
    const answer = await this.#ask('POST', Routes.channelMessages(this.channelId), quiet).catch((error: unknown) => {
      this.#inDoubt = true;
      throw error;
    });
    if (answer.message) this.#made.add(answer.message.id);
    return answer;
  }

  /** For a check that needs a message to work on. */
  async message(body?: object, flags?: number): Promise<Answer & { id: string }> {
    const answer = await this.send(body, flags);
    if (!answer.message) throw new Failure(`a message to try it on was ${describeAnswer(answer)}`);
    return { ...answer, id: answer.message.id };
  }

  edit(id: string, body: object): Promise<Answer> {
    return this.#ask('PATCH', Routes.channelMessage(this.channelId, id), body);
  }

  /** Makes a message in some other way, to be deleted with the rest. */
  async adopt(send: () => Promise<string>): Promise<string> {
    const doubted = this.#inDoubt;
    this.#inDoubt = true;
    const id = await send();
    this.#inDoubt = doubted;
    this.#made.add(id);
    return id;
  }

  /** Something may have been posted whose id is not known, such as the notice of a thread. */
  doubt(): void {
    this.#inDoubt = true;
  }

  async delete(id: string): Promise<Answer> {
    const answer = await this.#ask('DELETE', Routes.channelMessage(this.channelId, id));
    if (answer.code === undefined || answer.code === RESTJSONErrorCodes.UnknownMessage) this.#made.delete(id);
    return answer;
  }

  /** Deletes what it made, and says whether it is sure that nothing is left. */
  async cleanUp(readsHistory: boolean): Promise<boolean> {
    for (let tries = 0; tries < TRIES_TO_DELETE; tries++) {
      if (this.#inDoubt && readsHistory) await this.#findStrays().catch(() => {});
      for (const id of this.#made) await this.delete(id).catch(() => {});
    }
    return this.#made.size === 0 && !this.#inDoubt;
  }

  async #history(): Promise<APIMessage[]> {
    const query = new URLSearchParams({ limit: '100' });
    return (await this.rest.get(Routes.channelMessages(this.channelId), { query })) as APIMessage[];
  }

  async #findStrays(): Promise<void> {
    const latest = await this.#history();
    const me = (await this.rest.get(Routes.user())) as { id: string };
    for (const { id, author, content, components, embeds, message_reference: about } of latest) {
      const ours =
        JSON.stringify([content, components, embeds]).includes(this.tag) || this.#made.has(about?.message_id ?? '');
      if (ours && author.id === me.id) this.#made.add(id);
    }
    this.#inDoubt = false;
  }

  async #ask(method: `${RequestMethod}`, fullRoute: RouteLike, body?: object): Promise<Answer> {
    try {
      const answer = await patiently(() => this.rest.request({ method: method as RequestMethod, fullRoute, body }));
      if (!body) return this.#last;
      if (answer instanceof Object && 'id' in answer) return { ...this.#last, message: answer as APIMessage };
      throw new Failure('the answer was not a message');
    } catch (error) {
      if (isFinal(error)) return { ...this.#last, code: Number(error.code) };
      throw error;
    }
  }
}
