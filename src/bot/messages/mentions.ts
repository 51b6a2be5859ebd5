import type { Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { costs } from '../../controls/costs.js';
import type { Runtime } from '../../runtime/runtime.js';
import { openGamesOf } from '../../store/games.js';
import { type Allowance, PAUSE_MS } from '../allowance.js';
import { answerInChannel } from './addressed.js';
import { announcePause } from './refusals.js';

const PAUSES_REMEMBERED = 20_000;

/** A reply to another person is talk, however fast it comes, unless it also names the bot or a role. */
function isTalk({ mentions: { repliedUser, users, roles }, client: { user } }: Message): boolean {
  return repliedUser !== null && repliedUser.id !== user.id && !users.has(user.id) && roles.size === 0;
}

/** Passes on the channel messages that may be meant for the bot, as far as each writer's allowance goes. */
export class Mentions {
  /** A channel's history is never caught up on, so a pause need not outlast the process. */
  readonly #pausedUntil = new LRUCache<string, number>({ max: PAUSES_REMEMBERED });

  constructor(
    private readonly runtime: Runtime,
    private readonly allowance: Allowance,
  ) {}

  async receive(message: Message, edited: boolean): Promise<void> {
    const { runtime, allowance } = this;
    const [userId, now] = [message.author.id, runtime.now()];
    if (now < (this.#pausedUntil.get(userId) ?? 0)) return;
    if (isTalk(message) || allowance.spend(userId, costs.message, now))
      return answerInChannel(runtime, message, edited);
    // An edit never counts, so there is nothing to be told about one.
    if (edited) return;
    this.#pausedUntil.set(userId, now + PAUSE_MS);
    // Somebody who is in no game has lost no move, and has not asked for DMs.
    if ((await openGamesOf(runtime.store, userId)).length === 0) return;
    const { id: messageId, channelId, guildId } = message;
    await announcePause(runtime, { userId, channelId, messageId, at: now }, guildId);
  }
}
