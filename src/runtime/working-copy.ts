import { gameOf } from '../games/registry.js';
import type { GameIndex, StoredGame, Writes } from '../store/commit.js';
import { shardOf } from '../store/shards.js';
import { syncBoards } from './boards.js';
import { giveBack } from './downtime.js';
import type { Draft } from './draft.js';
import { isOpen, type Match, peopleOf, readMatch } from './match.js';
import { toRows } from './outbox/letter.js';
import type { Surroundings } from './runtime.js';
import { writeStored } from './stored.js';
import { dueAt } from './timers.js';
import { words } from './words/index.js';

interface Original {
  index: string;
  people: Set<string>;
  channelId: string;
}

/** One game within a batch: it takes each input in turn, and is written once at the end. */
export class WorkingCopy {
  readonly #around: Surroundings;
  readonly #writes: Writes;
  readonly #id: string;
  readonly #unread: boolean;
  #isNew = false;
  /** The match after the last input that succeeded. A failed one starts again from here. */
  #data: string;
  #match: Match | null = null;
  #owedMs: number;
  #original: Original | null = null;
  #changed = false;
  #retry = false;

  constructor(around: Surroundings, { id, data, owedMs, unread }: StoredGame, writes: Writes) {
    this.#around = around;
    this.#writes = writes;
    this.#id = id;
    this.#unread = Boolean(unread);
    this.#data = data;
    this.#owedMs = owedMs;
  }

  static of(around: Surroundings, match: Match, writes: Writes): WorkingCopy {
    const copy = new WorkingCopy(around, { id: match.id, data: writeStored(match), owedMs: 0, unread: false }, writes);
    copy.#isNew = true;
    copy.#original = { index: '', people: new Set(), channelId: match.channelId };
    return copy;
  }

  run<T>(work: (draft: Draft) => T, writes: boolean): T {
    if (this.#owedMs > 0) {
      this.#apply((draft) => giveBack(draft, this.#owedMs), true);
      this.#owedMs = 0;
    }
    return this.#apply(work, writes);
  }

  finish(): void {
    if (!this.#changed || !this.#original) return;
    const match = this.#current();
    const { index: indexBefore, people: before, channelId } = this.#original;
    const [index, people] = [this.#indexOf(match), peopleOf(match)];
    const moved = match.channelId !== channelId;
    this.#writes.games.push({
      id: this.#id,
      isNew: this.#isNew,
      data: this.#data,
      dueAt: dueAt(match),
      index: JSON.stringify(index) === indexBefore ? undefined : index,
      joined: [...people].filter((id) => !before.has(id)),
      parted: [...before].filter((id) => !people.has(id)),
      redirect: moved || this.#retry ? { channelId: match.channelId, moved } : undefined,
    });
  }

  #current(): Match {
    this.#match ??= readMatch(this.#data);
    const match = this.#match;
    this.#original ??= {
      index: JSON.stringify(this.#indexOf(match)),
      people: peopleOf(match),
      channelId: match.channelId,
    };
    return match;
  }

  #apply<T>(work: (draft: Draft) => T, writes: boolean): T {
    const match = this.#current();
    const { now, random } = this.#around;
    const [game, text] = [gameOf(match.kind), words[match.language]];
    const draft: Draft = {
      match,
      game,
      words: text,
      now: now(),
      random,
      events: [],
      letters: [],
      reads: [],
      unread: this.#unread,
      retry: false,
    };
    try {
      const result = work(draft);
      if (writes) this.#keep(draft);
      return result;
    } catch (error) {
      this.#match = null;
      throw error;
    }
  }

  #keep(draft: Draft): void {
    const { match } = draft;
    syncBoards(draft);
    const origin = { gameId: match.id, guildId: match.guildId, shardCount: this.#around.shards.count };
    const letters = toRows(draft.letters, { ...origin, writtenAt: draft.now });
    this.#data = writeStored(match);
    this.#changed = true;
    this.#retry ||= draft.retry;
    this.#writes.letters.push(...letters);
    this.#writes.reads.push(...draft.reads);
    this.#writes.events.push(
      ...draft.events.map(({ seq, event }) => ({ gameId: match.id, seq, data: writeStored({ event }) })),
    );
  }

  #indexOf(match: Match): GameIndex {
    return {
      kind: match.kind,
      status: match.status,
      guildId: match.guildId,
      place: isOpen(match) ? match.channelId : null,
      hostId: match.host?.id ?? null,
      clubId: match.club?.id ?? null,
      shard: shardOf(match.guildId, this.#around.shards.count),
      endedAt: match.endedAt,
    };
  }
}
