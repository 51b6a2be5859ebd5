import { type Client, Status } from 'discord.js';
import { snowflakeAt } from '../../lib/time/snowflakes.js';
import { SECOND } from '../../lib/time/units.js';
import type { Services } from '../../runtime/services.js';
import { AHEAD, GAMES_AT_ONCE } from '../../runtime/unread.js';
import { addBookmarks, bookmarkedDue, placesOnShard, soonestBookmarked } from '../../store/bookmarks.js';
import { aliveAt } from '../../store/shards.js';
import type { Store } from '../../store/store.js';

/** A socket can be dead for a while before the last heartbeat, and a message can be heard and not yet saved. */
const MARGIN_MS = 30 * SECOND;

/** Bookmarks a server's games as its outage begins, so that nothing is taken out of order when it ends. */
export function serverUnheard(store: Store, guildId: string, now: number): Promise<void> {
  return addBookmarks(store, { guildId }, snowflakeAt(now - MARGIN_MS));
}

/** The times for which this process has not heard its servers' channels, and which games to read next because of them. */
export class ChannelGaps {
  /** How many there have been. A history that was asked for before the last one does not cover it. */
  count = 0;
  /** The shards with a gap that the database does not know of yet. */
  readonly #unmarked = new Set<number>();
  #marking: Promise<void> | null = null;
  /** The games that are read straight away, however far off their deadlines are, with their shards. */
  readonly #first = new Map<string, number>();

  /** `onPlace` is told of each channel with a game, since some may have been opened unheard. */
  constructor(
    private readonly services: Services,
    private readonly client: Client,
    private readonly onPlace: (channelId: string) => void,
  ) {}

  get unmarked(): boolean {
    return this.#unmarked.size > 0 || this.#marking !== null;
  }

  open(shard: number): void {
    this.count++;
    this.#unmarked.add(shard);
  }

  /** Rejects if a gap cannot be stored. It is tried again at the next call. */
  async mark(): Promise<void> {
    while (this.unmarked) {
      this.#marking ??= this.#markAll().finally(() => {
        this.#marking = null;
      });
      await this.#marking;
    }
  }

  /** Those that are first, and any that is due within the hour, as a move makes it. Threads are known once a shard is ready. */
  async gamesToRead(): Promise<string[]> {
    const { store, now, shards } = this.services;
    const ready = shards.ids.filter((id) => this.client.ws.shards.get(id)?.status === Status.Ready);
    const due = await bookmarkedDue(store, { shards: ready, now: now(), until: now() + AHEAD, take: GAMES_AT_ONCE });
    const first = [...this.#first].flatMap(([id, shard]) => (ready.includes(shard) ? id : []));
    return [...new Set([...due, ...first])];
  }

  wasRead(gameId: string): void {
    this.#first.delete(gameId);
  }

  async #markAll(): Promise<void> {
    const { store, now } = this.services;
    for (const shard of [...this.#unmarked]) {
      this.#unmarked.delete(shard);
      try {
        await addBookmarks(store, { shard }, snowflakeAt(((await aliveAt(store, shard)) ?? now()) - MARGIN_MS));
        for (const place of await placesOnShard(store, shard)) this.onPlace(place);
        for (const id of await soonestBookmarked(store, shard, GAMES_AT_ONCE)) this.#first.set(id, shard);
      } catch (error) {
        this.#unmarked.add(shard);
        throw error;
      }
    }
  }
}
