import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { shardOf } from '../state/snowflakes.js';

const REPLAY_LIMIT = 5000;
const RESUMABLE_MS = 180_000;

/** One identify's stream of events, which outlives its socket for a few minutes. */
export class Session {
  readonly id = randomUUID();
  /** Called when the socket is lost. */
  readonly dropListeners = new Set<() => void>();
  socket: WebSocket | undefined;
  #sequence = 0;
  #frames: string[] = [];
  #droppedAt = 0;

  constructor(
    socket: WebSocket,
    readonly intents: number,
    readonly shard: readonly [id: number, count: number],
  ) {
    this.socket = socket;
  }

  get sequence(): number {
    return this.#sequence;
  }

  get expired(): boolean {
    return !this.socket && performance.now() - this.#droppedAt > RESUMABLE_MS;
  }

  serves(guildId: string | undefined): boolean {
    return this.shard[0] === (guildId === undefined ? 0 : shardOf(guildId, this.shard[1]));
  }

  dispatch(event: string, json: string): void {
    const frame = `{"op":0,"t":"${event}","s":${++this.#sequence},"d":${json}}`;
    this.#frames.push(frame);
    if (this.#frames.length > 2 * REPLAY_LIMIT) this.#frames = this.#frames.slice(-REPLAY_LIMIT);
    this.socket?.send(frame);
  }

  detach(): void {
    if (!this.socket) return;
    this.socket = undefined;
    this.#droppedAt = performance.now();
    for (const listener of this.dropListeners) listener();
  }

  /** False when the missed events can no longer be replayed. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (this.expired || missed < 0 || missed > this.#frames.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#frames.slice(this.#frames.length - missed)) socket.send(frame);
    this.dispatch('RESUMED', '{}');
    return true;
  }
}
