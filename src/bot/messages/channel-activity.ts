import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from 'discord.js';
import { placesOf } from '../../controls/context.js';
import { groupBy } from '../../lib/lists.js';
import { buryBoard, unburiedBoard } from '../../match/play/live/boards.js';
import { noteActivity, quietUntilNow } from '../../match/play/seats/idleness.js';
import type { Runtime } from '../../runtime/runtime.js';
import { runningIn } from '../../store/games.js';
import { findBoards } from '../../store/outbox.js';

/** Every message of every server comes this way, so they share one look at the database. */
const GATHER_MS = 200;

interface Seen {
  id: string;
  userId: string;
  places: string[];
}

/**
 * The bot cannot read a channel's talk, but it sees who is talking, and whoever talks is not idle. It also sees how
 * far up the talk has pushed a board.
 */
export class ChannelActivity {
  #gathering: { seen: Seen[]; noted: Promise<void> } | null = null;

  constructor(private readonly runtime: Runtime) {}

  hear(message: Message): Promise<void> {
    const wait = Math.min(GATHER_MS, this.runtime.gatherMs);
    this.#gathering ??= { seen: [], noted: sleep(wait).then(() => this.#noteAll()) };
    this.#gathering.seen.push({ id: message.id, userId: message.author.id, places: placesOf(message) });
    return this.#gathering.noted;
  }

  async #noteAll(): Promise<void> {
    const all = this.#gathering?.seen ?? [];
    this.#gathering = null;
    const games = await runningIn(this.runtime.store, [...new Set(all.flatMap(({ places }) => places))]);
    const byGame = groupBy(all, ({ places }) => places.map((place) => games.get(place)).find(Boolean));
    await Promise.all([...byGame].map(([gameId, seen]) => gameId && this.#note(gameId, seen)));
  }

  /** Only a person's first words in a phase, and the first few messages under a board, are worth a write. */
  async #note(gameId: string, seen: Seen[]): Promise<void> {
    const { store, queue } = this.runtime;
    const talkers = seen.map(({ userId }) => userId);
    const [quiet, key] = await queue.read(gameId, (it) => [quietUntilNow(it, talkers), unburiedBoard(it)] as const);
    const [board] = key === null ? [] : await store.transaction((tx) => findBoards(tx, [{ ownerId: gameId, key }]));
    const below = seen.filter(
      ({ id, places }) => board && places[0] === board.channelId && BigInt(id) > BigInt(board.messageId),
    );
    if (quiet.length === 0 && below.length === 0) return;
    await queue.change(gameId, (draft) => {
      for (const seat of quietUntilNow(draft, talkers)) noteActivity(draft, seat);
      if (board) buryBoard(draft, board.key, below.length);
    });
  }
}
