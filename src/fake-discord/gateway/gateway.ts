import { WebSocketServer } from 'ws';
import type { Faults } from '../faults.js';
import type { Guild } from '../state/model.js';
import { Intent } from './intents.js';
import { frameOf, Op } from './opcodes.js';
import type { Session } from './session.js';

const DAY_MS = 86_400_000;
const IDENTIFIES_A_DAY = 1000;

/** The sequence number that a heartbeat carried, and the last that its session had been sent. */
export interface Heartbeat {
  carried: number | null;
  lastSent: number | null;
}

export class Gateway {
  readonly server = new WebSocketServer({ noServer: true });
  readonly sessions = new Map<string, Session>();
  #allowance = { used: 0, resetsAt: -Infinity };
  identifies = 0;
  reconnects = 0;
  lastHeartbeat: Heartbeat | undefined;

  constructor(
    private readonly now: () => number,
    private readonly faults: Faults,
  ) {}

  sessionStartLimit(): { total: number; remaining: number; reset_after: number } {
    const now = this.now();
    if (now >= this.#allowance.resetsAt) this.#allowance = { used: 0, resetsAt: now + DAY_MS };
    const { used, resetsAt } = this.#allowance;
    return { total: IDENTIFIES_A_DAY, remaining: IDENTIFIES_A_DAY - used, reset_after: resetsAt - now };
  }

  /** False once the day's allowance is spent. */
  countIdentify(): boolean {
    if (this.sessionStartLimit().remaining === 0) return false;
    this.#allowance.used++;
    this.identifies++;
    return true;
  }

  /** The sessions that would hear of something in this guild, or in a DM, right now. */
  listening(guild: Guild | undefined): Session[] {
    if (guild && !(guild.hasBot && guild.available)) return [];
    return [...this.sessions.values()].filter((session) => session.socket && session.serves(guild?.id));
  }

  /** Returns whether a fault repeated the event. The payload is only built if some session wants it. */
  emit(event: string, intent: number, guild: Guild | undefined, payload: (withContent: boolean) => object): boolean {
    if (guild && !(guild.hasBot && guild.available)) return false;
    const written = new Map<boolean, string>();
    let repeated: boolean | undefined;
    for (const session of this.sessions.values()) {
      if (session.expired) this.sessions.delete(session.id);
      else if ((session.intents & intent) === intent && session.serves(guild?.id)) {
        const withContent = (session.intents & Intent.messageContent) !== 0;
        const json = written.get(withContent) ?? JSON.stringify(payload(withContent));
        written.set(withContent, json);
        repeated ??= this.faults.drawRepeat(event);
        session.dispatch(event, json);
        if (repeated) session.dispatch(event, json);
      }
    }
    return repeated ?? false;
  }

  /** With no delay, the request and the close arrive in one packet. */
  askToReconnect(closeAfterMs: number): void {
    const { clients } = this.server;
    for (const socket of this.faults.sockets) socket.cork();
    for (const client of clients) {
      const close = (): void => client.close(4000, 'Reconnect.');
      client.send(frameOf(Op.reconnect, null));
      if (closeAfterMs === 0) close();
      else setTimeout(close, closeAfterMs).unref();
    }
    for (const socket of this.faults.sockets) socket.uncork();
    this.reconnects += clients.size;
  }

  dropSockets(): void {
    for (const socket of this.server.clients) socket.terminate();
    for (const session of this.sessions.values()) session.detach();
  }
}
