import type { WebSocket } from 'ws';
import { perform } from './perform.js';
import type { Action, Outcome, Update } from './protocol.js';
import { readRequest } from './request.js';
import { screenFor } from './screen.js';
import { type PageHost, ReadMarks, type Shared, Visit } from './visit.js';

/** Long enough for the messages of one phase change to arrive together. */
const GATHER_MS = 30;
const POLICY_VIOLATION = 1008;
const UNREADABLE = 'That is too long, or is not something to send.';

/** Does what each open tab asks, and keeps its screen up to date. */
export class Tabs {
  readonly #shared: Shared;
  readonly #visits = new Map<WebSocket, Visit>();
  readonly #working = new Set<Promise<void>>();
  readonly #unsubscribe: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(host: PageHost) {
    this.#shared = { host, marks: new ReadMarks(), dismissed: new Set() };
    this.#unsubscribe = host.discord.onChange(() => this.#refreshSoon());
  }

  add(socket: WebSocket): void {
    const visit = new Visit(this.#shared);
    socket.on('close', () => this.#visits.delete(socket));
    // `ws` has already closed the socket, as it does for a request that is too large.
    socket.on('error', () => this.#visits.delete(socket));
    socket.on('message', (data) => {
      const request = readRequest(data.toString());
      if (!request) return socket.close(POLICY_VIOLATION);
      // A tab is shown nothing until it has said who it is.
      this.#visits.set(socket, visit);
      const work = this.#answer(socket, visit, request.ticket, request.action);
      this.#working.add(work);
      void work.finally(() => this.#working.delete(work));
    });
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    await Promise.all(this.#working);
    clearTimeout(this.#timer);
  }

  async #answer(socket: WebSocket, visit: Visit, ticket: number, action: Action | undefined): Promise<void> {
    const refusal = (error: unknown): Outcome => ({ error: error instanceof Error ? error.message : String(error) });
    const outcome = action ? await perform(visit, action).catch(refusal) : refusal(UNREADABLE);
    this.#send(socket, { screen: screenFor(visit), answers: { ticket, outcome } });
    this.#refreshSoon();
  }

  #refreshSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      for (const [socket, visit] of this.#visits) this.#send(socket, { screen: screenFor(visit) });
    }, GATHER_MS);
  }

  #send(socket: WebSocket, update: Update): void {
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(update));
  }
}
