import type { Post } from '../../match/state/messages/outgoing.js';

export type Obstacle = 'closed-dm' | 'no-channel' | 'no-permission' | 'no-message' | 'rejected';

/** Discord's final word. Any other error from a sender may pass, and is tried again. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
  readonly code: Obstacle;

  constructor(code: Obstacle, options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}

/** Nothing was done, and nothing is wrong with the request: it may be made again after `ms`. */
export class NotYet extends Error {
  override readonly name = 'NotYet';

  constructor(readonly ms: number) {
    super('Discord asks for a wait');
  }
}

/** Whether a mention in some channel would reach a person, or they have left its server. */
export type Reach = 'sees' | 'hidden' | 'left';

export interface DmChannel {
  id: string;
  lastMessageId?: string | null;
}

/** What the outbox needs from Discord. */
export interface Sender {
  /** The whole bot is being turned away, so there is no use in trying anything. */
  readonly held: boolean;
  openDm(userId: string): Promise<DmChannel>;
  /** Gives the thread of this name if there already is one. */
  openThread(channelId: string, name: string): Promise<string>;
  send(channelId: string, post: Post, marker: string): Promise<string>;
  edit(channelId: string, messageId: string, post: Post, marker: string): Promise<void>;
  /** Looks through a channel's history for a message that may have been sent at `since`, and follows `after`. */
  find(channelId: string, post: Post, marker: string, since: number, after?: string): Promise<string | null>;
  isMember(guildId: string, userId: string): Promise<boolean>;
  reach(channelId: string, userId: string): Promise<Reach>;
}
