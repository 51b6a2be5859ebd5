import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Person } from './client/person.js';
import type { Faults } from './faults.js';
import { upgrade } from './gateway/connection.js';
import type { Heartbeat } from './gateway/gateway.js';
import { Intent } from './gateway/intents.js';
import type { Command } from './limits/command.js';
import { isOwnRequest, refuseUpgrade } from './own-origin.js';
import { loadOpenApi } from './rest/openapi.js';
import { RestServer } from './rest/server.js';
import { newGuild } from './state/guild.js';
import type { Application, Channel, Guild, Message } from './state/model.js';
import { type Change, type LateAnswer, type RequestRecord, type StandInOptions, World } from './state/world.js';

type Falsy = false | 0 | '' | null | undefined;

/** A strict local Discord. Point a client's `rest.api` at `apiUrl` and log in with `token`. */
export class StandIn {
  readonly #world: World;
  readonly #server: Server;
  readonly apiUrl: string;
  readonly token: string;
  readonly botId: string;
  readonly guilds: Guild[] = [];
  readonly people: Person[] = [];
  /** Every breach of Discord's contract by the bot. */
  readonly violations: string[];
  readonly lateAnswers: LateAnswer[];
  readonly requests: RequestRecord[];
  readonly faults: Faults;

  constructor(world: World, server: Server) {
    this.#world = world;
    this.#server = server;
    this.apiUrl = `${world.origin}/api`;
    this.token = world.token;
    this.botId = world.botId;
    this.violations = world.violations;
    this.lateAnswers = world.lateAnswers;
    this.requests = world.requests;
    this.faults = world.faults;
  }

  get answerTimeoutMs(): number {
    return this.#world.answerTimeoutMs;
  }

  set answerTimeoutMs(ms: number) {
    this.#world.answerTimeoutMs = ms;
  }

  get application(): Application {
    return this.#world.application;
  }

  get commands(): Command[] {
    return [...this.#world.commands.values()];
  }

  /** Gateway sessions that have a socket now. */
  get connections(): number {
    return [...this.#world.gateway.sessions.values()].filter((session) => session.socket).length;
  }

  get identifies(): number {
    return this.#world.gateway.identifies;
  }

  /** How many sockets have been sent Reconnect. */
  get reconnects(): number {
    return this.#world.gateway.reconnects;
  }

  get lastHeartbeat(): Heartbeat | undefined {
    return this.#world.gateway.lastHeartbeat;
  }

  /** Sends Reconnect (op 7) on every socket, and closes each that is still open after a while. */
  askToReconnect({ closeAfterMs = 3000 } = {}): void {
    this.#world.gateway.askToReconnect(closeAfterMs);
  }

  /** For rebuilding the world that a stored database knew. A person takes two ids: their own, then their DM channel's. */
  reuseIds(...ids: string[]): void {
    this.#world.ids.reuse(ids);
  }

  /** As pressing Reset Token does. The contract does not say whether open sockets are closed, so either can be had. */
  revokeToken({ closeSockets }: { closeSockets: boolean }): void {
    this.#world.token += '.reset';
    if (closeSockets)
      for (const socket of this.#world.gateway.server.clients) socket.close(4004, 'Authentication failed.');
  }

  /** As the portal's switch does. The contract does not say whether sockets that had the intent are closed. */
  switchOffMessageContent({ closeSockets }: { closeSockets: boolean }): void {
    const { application, gateway } = this.#world;
    application.messageContent = false;
    for (const { socket, intents } of closeSockets ? gateway.sessions.values() : [])
      if (intents & Intent.messageContent) socket?.close(4014, 'Disallowed intent(s).');
  }

  addGuild(name: string): Guild {
    const guild = newGuild(this.#world, name);
    this.guilds.push(guild);
    guild.addBot();
    return guild;
  }

  addPerson(name: string): Person {
    const person = new Person(this.#world, name);
    this.people.push(person);
    return person;
  }

  channel(id: string): Channel | undefined {
    return this.#world.channels.get(id);
  }

  message(id: string): Message | undefined {
    return this.#world.messages.get(id);
  }

  onChange(listener: (change: Change) => void): () => void {
    this.#world.listeners.add(listener);
    return () => void this.#world.listeners.delete(listener);
  }

  until<T>(read: () => T | Falsy, what = 'a condition', timeoutMs = 20_000): Promise<T> {
    const timedOut = new Error(`Timed out waiting for ${what}`);
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          const value = read();
          if (value) end(resolve, value);
        } catch (error) {
          end(reject, error);
        }
      };
      const end = <V>(settle: (outcome: V) => void, outcome: V): void => {
        unsubscribe();
        clearInterval(poll);
        clearTimeout(deadline);
        settle(outcome);
      };
      const unsubscribe = this.onChange(check);
      // The condition may also depend on things that announce no change, such as the request log.
      const poll = setInterval(check, 20);
      const deadline = setTimeout(() => {
        if (this.violations.length > 0) timedOut.message += `. Violations:\n${this.violations.join('\n')}`;
        end(reject, timedOut);
      }, timeoutMs);
      check();
    });
  }

  async close(): Promise<void> {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#world.gateway.dropSockets();
    this.#server.closeAllConnections();
    await closed;
  }
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const world = new World(options);
  const openApiPath = options.openapi ?? process.env.DISCORD_OPENAPI;
  const rest = new RestServer(world, openApiPath ? loadOpenApi(openApiPath) : undefined);
  const admits = (request: IncomingMessage): boolean => !options.guarded || isOwnRequest(request);
  // Closing idle connections first would race with a client reusing one: a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) =>
    admits(request) ? rest.serve(request, response) : response.writeHead(403).end(),
  );
  server.on('upgrade', (request, socket, head) =>
    admits(request) ? upgrade(world, request, socket, head) : refuseUpgrade(socket),
  );
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  world.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return new StandIn(world, server);
}
