import { MAX_FILE_BYTES } from './attachments.js';
import type { Channel } from './channel.js';
import { Intent } from './gateway/intents.js';
import type { Session } from './gateway/session.js';
import type { Choice } from './limits/command.js';
import type { Modal } from './limits/modal.js';
import type { Message } from './message.js';
import { messagePayload } from './message-payload.js';
import { channelPayload, memberPayload, userPayload } from './payloads.js';
import { botPermissions } from './permissions.js';
import type { Person } from './person.js';
import { textOf } from './reading.js';
import { stopwatch } from './stopwatch.js';
import type { World } from './world.js';

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

const ACK_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

export interface Answer {
  acknowledged: boolean;
  /** Real milliseconds until the acknowledgement, or until the person gave up. */
  ackMs: number;
  deferred: boolean;
  /** The reply, or the updated message. */
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  text: string;
  /** Ephemeral, a modal, or in a DM. */
  private: boolean;
  channel: Channel;
  /** The message whose component was used. */
  source?: Message;
}

export interface Gesture {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  /** Names it in a violation. */
  label: string;
  channel: Channel;
  data: object;
  source?: Message | undefined;
  /** The option type that autocomplete choices must have. */
  choiceType?: number | undefined;
}

/** One interaction's life: delivery, the 3 s deadline, the token, and the answer its person waits for. */
export class Interaction {
  readonly #world: World;
  readonly id: string;
  readonly token: string;
  readonly person: Person;
  readonly type: Gesture['type'];
  readonly label: string;
  readonly channel: Channel;
  readonly source: Message | undefined;
  readonly choiceType: number | undefined;
  /** What `@original` names. */
  original: Message | undefined;
  /** Set once something outside the bot's control may explain a late, missing or second acknowledgement. */
  excused = false;

  readonly #createdAt: number;
  readonly #sentAt = stopwatch();
  #ackMs: number | undefined;
  #deferred = false;
  #timer: NodeJS.Timeout | undefined;
  #sessions: Session[] = [];
  #resolve: ((answer: Answer) => void) | undefined;

  constructor(world: World, person: Person, gesture: Gesture) {
    this.#world = world;
    this.id = world.ids.next();
    this.token = `token-${this.id}`;
    this.person = person;
    this.type = gesture.type;
    this.label = gesture.label;
    this.channel = gesture.channel;
    this.source = gesture.source;
    this.choiceType = gesture.choiceType;
    this.#createdAt = world.now();
  }

  get acknowledged(): boolean {
    return this.#ackMs !== undefined;
  }

  get tokenExpired(): boolean {
    return this.#world.now() - this.#createdAt > TOKEN_LIFE_MS;
  }

  deliver(data: object): Promise<Answer> {
    const { gateway, interactions } = this.#world;
    return new Promise((resolve) => {
      this.#resolve = resolve;
      this.#sessions = gateway.listening(this.channel.guild);
      if (this.#sessions.length === 0) {
        // A real turn of the event loop, or a caller retrying in a loop would starve the bot's reconnection.
        this.#timer = setTimeout(() => this.settle(), 10);
        return;
      }
      interactions.set(this.token, this);
      for (const session of this.#sessions) session.dropListeners.add(this.#onDrop);
      this.#watchDeadline();
      this.excused = gateway.emit('INTERACTION_CREATE', Intent.none, this.channel.guild, () => this.#payload(data));
    });
  }

  /** Whether the 3 s passed unacknowledged. The first call to find so records the violation. */
  missedDeadline(): boolean {
    if (this.acknowledged || stopwatch() - this.#sentAt <= ACK_MS) return false;
    if (!this.excused) this.#world.violations.push(`${this.label} was not acknowledged within 3 s`);
    this.excused = true;
    this.settle();
    return true;
  }

  acknowledge(): void {
    this.#ackMs = stopwatch() - this.#sentAt;
    clearTimeout(this.#timer);
  }

  defer(): void {
    this.acknowledge();
    this.#deferred = true;
    if (this.#resolve) this.#timer = setTimeout(() => this.settle(), this.#world.answerTimeoutMs);
  }

  settle(shown: Pick<Answer, 'message' | 'modal' | 'choices'> = {}): void {
    if (!this.#resolve) return;
    clearTimeout(this.#timer);
    for (const session of this.#sessions) session.dropListeners.delete(this.#onDrop);
    this.#resolve({
      acknowledged: this.acknowledged,
      ackMs: this.#ackMs ?? stopwatch() - this.#sentAt,
      deferred: this.#deferred,
      ...shown,
      text: shown.message ? textOf(shown.message) : '',
      private: this.channel.kind === 'dm' || Boolean(shown.modal || (shown.message ?? this.original)?.ephemeralFor),
      channel: this.channel,
      source: this.source,
    });
    this.#resolve = undefined;
    this.#sessions = [];
  }

  readonly #onDrop = (): void => {
    if (this.#sessions.some((session) => session.socket)) return;
    this.excused = true;
    this.settle();
  };

  #watchDeadline(): void {
    const left = ACK_MS - (stopwatch() - this.#sentAt);
    this.#timer = setTimeout(() => this.missedDeadline() || this.#watchDeadline(), Math.max(left, 0) + 1);
  }

  #payload(data: object): object {
    const world = this.#world;
    const { guild } = this.channel;
    const user = userPayload(world, this.person.id);
    const member = guild?.members.get(this.person.id);
    return {
      id: this.id,
      application_id: world.botId,
      type: this.type,
      token: this.token,
      version: 1,
      data,
      channel: channelPayload(world, this.channel),
      channel_id: this.channel.id,
      guild_id: guild?.id,
      guild: guild && { id: guild.id, locale: 'en-US', features: [] },
      guild_locale: guild && 'en-US',
      member: member && { ...memberPayload(member), user, permissions: String(member.permissions) },
      user: member ? undefined : user,
      message: this.source && messagePayload(world, this.source),
      locale: 'en-US',
      app_permissions: String(botPermissions(this.channel)),
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
      context: guild ? 0 : 1,
      attachment_size_limit: MAX_FILE_BYTES,
    };
  }
}
