import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { applicationPayload, guildCreatePayload, userPayload } from '../state/payloads.js';
import type { World } from '../state/world.js';
import { Intent, KNOWN_INTENTS, PRIVILEGED_INTENTS } from './intents.js';
import { frameOf, Op } from './opcodes.js';
import { Session } from './session.js';

export const GUILDS_PER_SHARD = 2500;

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.presence) }),
  z.object({
    op: z.literal(Op.identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

type Frame = z.infer<typeof frame>;

function readFrame(raw: string): Frame | undefined {
  try {
    return frame.parse(JSON.parse(raw));
  } catch {
    return undefined;
  }
}

export function upgrade(world: World, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  if (world.faults.down) {
    socket.on('error', () => socket.destroy());
    socket.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n');
    return;
  }
  world.faults.sockets.add(socket.once('close', () => world.faults.sockets.delete(socket)));
  world.gateway.server.handleUpgrade(request, socket, head, (webSocket) => new Connection(world, webSocket).greet());
}

/** The handshake and heartbeat of one socket. */
class Connection {
  #session: Session | undefined;

  constructor(
    private readonly world: World,
    private readonly socket: WebSocket,
  ) {}

  greet(): void {
    this.socket.on('message', (raw) => this.#receive(readFrame(String(raw))));
    this.socket.on('error', () => this.socket.terminate());
    this.socket.on('close', (code) => this.#closed(code));
    this.#send(Op.hello, { heartbeat_interval: 41_250 });
  }

  #receive(received: Frame | undefined): void {
    if (!received) this.#breach(4002, 'a frame that is malformed or not modelled');
    else if (received.op === Op.heartbeat) this.#acknowledge(received.d);
    else if (received.op !== Op.identify && received.op !== Op.resume) return;
    else if (this.#session) this.#breach(4005, 'a second identify or resume on one socket');
    else if (received.d.token !== this.world.token) this.socket.close(4004, 'Authentication failed.');
    else if (received.op === Op.identify) this.#identify(received.d.intents, received.d.shard);
    else this.#resume(received.d.session_id, received.d.seq);
  }

  #acknowledge(carried: number | null): void {
    this.world.gateway.lastHeartbeat = { carried, lastSent: this.#session?.sequence ?? null };
    this.#send(Op.ack, null);
  }

  #identify(intents: number, shard: [number, number]): void {
    const granted = this.world.application.messageContent ? Intent.messageContent : Intent.none;
    if (intents & ~KNOWN_INTENTS) this.#breach(4013, 'unknown intents');
    else if (intents & PRIVILEGED_INTENTS & ~granted) this.socket.close(4014, 'Disallowed intent(s).');
    else if (shard[0] < 0 || shard[0] >= shard[1]) this.#breach(4010, 'an impossible shard');
    else if (!this.world.gateway.countIdentify()) this.#breach(4004, 'more than 1000 identifies in a day');
    else this.#start(new Session(this.socket, intents, shard));
  }

  #start(session: Session): void {
    const world = this.world;
    const guilds = [...world.guilds.values()].filter((guild) => guild.hasBot && session.serves(guild.id));
    if (guilds.length > GUILDS_PER_SHARD) {
      this.#breach(4011, `more than ${GUILDS_PER_SHARD} guilds on one shard`);
      return;
    }
    this.#session = session;
    world.gateway.sessions.set(session.id, session);
    const ready = {
      v: 10,
      user: userPayload(world, world.botId),
      application: applicationPayload(world),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: world.gatewayUrl,
      shard: session.shard,
    };
    session.dispatch('READY', JSON.stringify(ready));
    if (!(session.intents & Intent.guilds)) return;
    for (const guild of guilds) {
      const payload = guild.available ? guildCreatePayload(world, guild) : { id: guild.id, unavailable: true };
      session.dispatch('GUILD_CREATE', JSON.stringify(payload));
    }
  }

  #resume(sessionId: string, lastSeen: number): void {
    const session = this.world.gateway.sessions.get(sessionId);
    if (session?.resume(this.socket, lastSeen)) this.#session = session;
    else this.#send(Op.invalidSession, false);
  }

  #closed(code: number): void {
    const session = this.#session;
    if (session?.socket !== this.socket) return;
    session.detach();
    if (code === 1000 || code === 1001) this.world.gateway.sessions.delete(session.id);
  }

  #breach(code: number, what: string): void {
    this.world.violations.push(`gateway: ${what}`);
    this.socket.close(code, what);
  }

  #send(op: number, d: unknown): void {
    this.socket.send(frameOf(op, d));
  }
}
