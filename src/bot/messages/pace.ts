import { LRUCache } from 'lru-cache';
import { costs } from '../../controls/costs.js';
import { fallsIn, markUnheeded, type Unheeded } from '../../match/written/history.js';
import { takesPart } from '../../runtime/participation.js';
import type { Runtime } from '../../runtime/runtime.js';
import { openGamesOf } from '../../store/games.js';
import { type Allowance, PAUSE_MS } from '../allowance.js';
import type { Heard } from './addressed.js';
import { announcePause } from './refusals.js';

const PAUSES_REMEMBERED = 20_000;

/** Holds the channel messages that are the bot's business to their writers' allowance. */
export class Pace {
  readonly #pauses: LRUCache<string, Unheeded>;

  constructor(
    private readonly runtime: Runtime,
    private readonly allowance: Allowance,
    people: number = PAUSES_REMEMBERED,
  ) {
    this.#pauses = new LRUCache({ max: people });
  }

  isPaused(heard: Heard): boolean {
    const pause = this.#pauses.get(heard.userId);
    return pause !== undefined && (heard.edited ? heard.at < pause.until : fallsIn(pause, heard));
  }

  /** One too many begins a pause. The writer's games store it before the writer is told, so it outlasts a restart. */
  async admits(heard: Heard): Promise<boolean> {
    const { runtime, allowance } = this;
    const { id, userId, channelId, at, edited, message } = heard;
    if (this.isPaused(heard)) return false;
    if (allowance.spend(userId, costs.message, at)) return true;
    // An edit never counts, so there is nothing to be told about one.
    if (edited) return false;
    const pause = { from: id, until: at + PAUSE_MS };
    this.#pauses.set(userId, pause);
    const games = await openGamesOf(runtime.store, userId);
    await Promise.all(games.map((game) => runtime.queue.change(game, (draft) => markUnheeded(draft, userId, pause))));
    // Somebody who is in no game has lost no move, and has not asked for DMs.
    if (await takesPart(runtime, userId))
      await announcePause(runtime, { userId, channelId, messageId: id, at }, message.guildId);
    return false;
  }
}
