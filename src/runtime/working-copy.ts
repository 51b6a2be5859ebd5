import { conclude, openDraft } from '../match/input.js';
import { giveBack } from '../match/play/downtime.js';
import { type Draft, onlyMoved } from '../match/play/draft.js';
import { dueAt } from '../match/play/timers.js';
import { type Finished, isOpen, type Match } from '../match/state/match.js';
import { readMatch } from '../match/state/read.js';
import { participantsOf, peopleOf } from '../match/state/seats.js';
import { type Snapshot, snapshotOf } from '../match/state/snapshot.js';
import { writeStored } from '../match/state/stored.js';
import type { GameIndex, StoredGame, Writes } from '../store/commit.js';
import type { Result } from '../store/results.js';
import { shardOf } from '../store/shards.js';
import { toRows } from './outbox/rows.js';
import type { ParsedMatches } from './parsed-matches.js';
import { resultRows } from './results.js';
import type { Services } from './services.js';

interface Original {
  index: string;
  people: Set<string>;
  channelId: string;
}

/** One game within a batch: it takes each input in turn, and is written once at the end. */
export class WorkingCopy {
  #isNew = false;
  /** The match after the last input that succeeded. A failed one starts again from here. */
  #data: string;
  #match: Match | null = null;
  /** Readers share a match of their own, which nothing changes. */
  #snapshot: Snapshot | null = null;
  #owedMs: number;
  #original: Original | null = null;
  #changed = false;
  #retry = false;
  /** Anything but a move may leave the match sharing objects with its caller, and so unfit to be used again. */
  #onlyMoves = true;
  /** A game with DMs unread is made due when somebody moves in it or it ends, which is what has them read. */
  #readNow = false;

  constructor(
    private readonly services: Services,
    private readonly row: StoredGame,
    private readonly writes: Writes,
    private readonly parsed: ParsedMatches,
  ) {
    this.#data = row.data;
    this.#owedMs = row.owedMs;
  }

  static of(services: Services, match: Match, writes: Writes, parsed: ParsedMatches): WorkingCopy {
    const row = { id: match.id, data: writeStored(match), dueAt: null, owedMs: 0, scored: null, unread: false };
    const copy = new WorkingCopy(services, row, writes, parsed);
    copy.#isNew = true;
    copy.#original = { index: '', people: new Set(), channelId: match.channelId };
    return copy;
  }

  change<T>(work: (draft: Draft) => T): T {
    this.#payWhatIsOwed();
    return this.#apply(work);
  }

  read(): Snapshot {
    this.#payWhatIsOwed();
    this.#snapshot ??= snapshotOf(readMatch(this.#data), this.services.now());
    return this.#snapshot;
  }

  #payWhatIsOwed(): void {
    if (this.#owedMs > 0) this.#apply((draft) => giveBack(draft, this.#owedMs));
    this.#owedMs = 0;
  }

  finish(): void {
    if (!this.#changed || !this.#original) return;
    const match = this.#current();
    if (this.#onlyMoves) this.parsed.keep(match, this.#data);
    const { index: indexBefore, people: before, channelId } = this.#original;
    const [index, people] = [this.#indexOf(match), peopleOf(match)];
    const moved = match.channelId !== channelId;
    const joined = [...people].filter((id) => !before.has(id));
    this.#openDms(match, joined);
    const due = this.#readNow ? Math.min(dueAt(match) ?? Number.POSITIVE_INFINITY, this.services.now()) : dueAt(match);
    this.writes.games.push({
      id: this.row.id,
      isNew: this.#isNew,
      data: this.#data,
      dueAt: due === this.row.dueAt ? undefined : due,
      index: JSON.stringify(index) === indexBefore ? undefined : index,
      wakes: match.club?.calendar || !isOpen(match) ? match.club?.id : undefined,
      joined,
      parted: [...before].filter((id) => !people.has(id)),
      results: match.status === 'over' && !this.row.scored ? this.#resultsOf(match) : undefined,
      redirect: moved || this.#retry ? { channelId: match.channelId, moved } : undefined,
    });
  }

  /** Whatever broke a game must not also keep it from ending. */
  #resultsOf(match: Finished): Result[] {
    try {
      return resultRows(match);
    } catch (err) {
      this.services.log.error({ err, game: match.id }, 'a game could not be scored');
      return [];
    }
  }

  /** Opening is paced, so it begins when someone comes to a game, however they came, and not when the game starts. */
  #openDms(match: Match, joined: string[]): void {
    if (joined.length === 0 || !isOpen(match)) return;
    const takingPart = participantsOf(match);
    const openings = joined
      .filter((id) => takingPart.has(id))
      .map((userId) => ({ task: 'open-dm' as const, to: { userId } }));
    this.writes.outgoing.push(...toRows(this.services, openings, { gameId: match.id, guildId: match.guildId }));
  }

  #current(): Match {
    this.#match ??= this.parsed.take(this.row.id, this.#data);
    const match = this.#match;
    this.#original ??= {
      index: JSON.stringify(this.#indexOf(match)),
      people: peopleOf(match),
      channelId: match.channelId,
    };
    return match;
  }

  #apply<T>(work: (draft: Draft) => T): T {
    const { now, random } = this.services;
    const draft = openDraft(this.#current(), now(), random, Boolean(this.row.unread));
    this.#copyReadsContent(draft.match);
    try {
      const result = work(draft);
      this.#keep(draft);
      this.#onlyMoves &&= onlyMoved(draft);
      return result;
    } catch (error) {
      this.#match = null;
      throw error;
    }
  }

  /** Only the process that hears a game's channel knows what can be read there. */
  #copyReadsContent(match: Match): void {
    const { readsContent, shards } = this.services;
    const reads = readsContent?.();
    if (reads === undefined || reads === Boolean(match.readsContent)) return;
    if (shards.ids.includes(shardOf(match.guildId, shards.count))) match.readsContent = reads;
  }

  #keep(draft: Draft): void {
    conclude(draft);
    const { match } = draft;
    this.#match = match;
    const outgoing = toRows(this.services, draft.outgoing, { gameId: match.id, guildId: match.guildId });
    this.#data = writeStored(match);
    this.#snapshot = null;
    this.#changed = true;
    this.#retry ||= draft.retry;
    this.#readNow ||=
      draft.unread &&
      (draft.acted.length > 0 ||
        match.status === 'over' ||
        (this.row.owedMs === 0 && (this.row.dueAt ?? 0) <= draft.now));
    this.writes.outgoing.push(...outgoing);
    this.writes.reads.push(...draft.reads);
    this.writes.events.push(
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
      shard: shardOf(match.guildId, this.services.shards.count),
      endedAt: 'endedAt' in match ? match.endedAt : null,
    };
  }
}
