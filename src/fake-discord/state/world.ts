import { Faults, type RequestFault } from '../faults.js';
import { Gateway } from '../gateway/gateway.js';
import type { Command } from '../limits/command.js';
import type { Application, Attachment, Channel, Guild, Interaction, Message, User } from './model.js';
import { Sightings } from './sightings.js';
import { Snowflakes } from './snowflakes.js';

export interface StandInOptions {
  /** The world's clock: ids, timestamps, token life, nonce life and message age. */
  now?: () => number;
  /** Rate limits run on real time, this many times faster. */
  speed?: number;
  nonceLifeMs?: number;
  /** How long a person waits for the answer that follows a deferral. */
  answerTimeoutMs?: number;
  shards?: number;
  /** Path of Discord's OpenAPI file. Defaults to the environment's DISCORD_OPENAPI. */
  openapi?: string | false;
  /** Turns away web pages, for a stand-in that runs beside somebody's browser. */
  guarded?: boolean;
}

export interface RequestRecord {
  method: string;
  /** The route's template, such as `/channels/{channel_id}/messages`. */
  route: string;
  status: number;
  /** Whether it counts against the global limit. */
  global: boolean;
  scope?: 'user' | 'global' | 'shared';
  fault?: RequestFault | 'outage';
  /** By the world's clock. */
  at: number;
}

/** An interaction that was not acknowledged in time. */
export interface LateAnswer {
  /** As it stands among the violations. */
  violation: string;
  /** By `performance.now()`. */
  madeAt: number;
}

export type Change =
  | { kind: 'create' | 'edit' | 'delete'; channel: Channel; message: Message }
  | { kind: 'channel'; channel: Channel; message?: undefined };

/** The state that the REST server, the gateway and the people share. */
export class World {
  readonly now: () => number;
  readonly speed: number;
  readonly nonceLifeMs: number;
  readonly shards: number;
  readonly ids: Snowflakes;
  readonly botId: string;
  token = 'stand-in.not-a-secret';
  answerTimeoutMs: number;
  origin = '';

  readonly application: Application = {};
  readonly guilds = new Map<string, Guild>();
  readonly people = new Map<string, User>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, Attachment>();
  readonly nonces = new Map<string, Message>();
  /** People whose DM channel the bot has opened. */
  readonly openedDms = new Set<string>();
  readonly commands = new Map<string, Command>();
  readonly interactions = new Map<string, Interaction>();

  readonly violations: string[] = [];
  readonly lateAnswers: LateAnswer[] = [];
  readonly requests: RequestRecord[] = [];
  readonly sightings = new Sightings();
  readonly listeners = new Set<(change: Change) => void>();
  readonly faults: Faults = new Faults(
    () => this.gateway.dropSockets(),
    () => this.now(),
  );
  readonly gateway: Gateway;

  constructor(options: StandInOptions) {
    this.now = options.now ?? (() => Date.now());
    this.speed = options.speed ?? 1;
    this.nonceLifeMs = options.nonceLifeMs ?? 180_000;
    this.answerTimeoutMs = options.answerTimeoutMs ?? 20_000;
    this.shards = options.shards ?? 1;
    this.ids = new Snowflakes(this.now);
    this.botId = this.ids.next();
    this.gateway = new Gateway(this.now, this.faults);
  }

  get gatewayUrl(): string {
    return this.origin.replace('http', 'ws');
  }

  changed(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
