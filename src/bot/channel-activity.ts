import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from 'discord.js';
import { placesOf } from '../controls/context.js';
import { noteActivity, quietUntilNow } from '../match/play/idleness.js';
import type { Runtime } from '../runtime/runtime.js';
import { runningIn } from '../store/games.js';

/** Every message of every server comes this way, so they share one look at the database. */
const GATHER_MS = 200;

interface Remark {
  userId: string;
  places: string[];
}

/** The bot cannot read a channel's talk, but it sees who is talking, and whoever talks is not idle. */
export class ChannelActivity {
  readonly #runtime: Runtime;
  #gathering: { remarks: Remark[]; noted: Promise<void> } | null = null;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  hear(message: Message): Promise<void> {
    this.#gathering ??= { remarks: [], noted: sleep(GATHER_MS).then(() => this.#note()) };
    this.#gathering.remarks.push({ userId: message.author.id, places: placesOf(message) });
    return this.#gathering.noted;
  }

  async #note(): Promise<void> {
    const { store, queue } = this.#runtime;
    const remarks = this.#gathering?.remarks ?? [];
    this.#gathering = null;
    const games = await runningIn(store, [...new Set(remarks.flatMap(({ places }) => places))]);
    const talkers = new Map<string, string[]>();
    for (const { userId, places } of remarks) {
      const [gameId] = places.flatMap((place) => games.get(place) ?? []);
      if (gameId) talkers.set(gameId, [...(talkers.get(gameId) ?? []), userId]);
    }
    await Promise.all(
      [...talkers].map(async ([gameId, userIds]) => {
        // Only a person's first words in a phase are worth a write.
        if ((await queue.read(gameId, (draft) => quietUntilNow(draft, userIds))).length === 0) return;
        await queue.change(gameId, (draft) => {
          for (const seat of quietUntilNow(draft, userIds)) noteActivity(draft, seat);
        });
      }),
    );
  }
}
