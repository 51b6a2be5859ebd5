import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Draft } from '../match/play/draft.js';
import type { Match } from '../match/state/match.js';
import type { Snapshot } from '../match/state/snapshot.js';
import { commit, type Writes } from '../store/commit.js';
import type { Transaction } from '../store/store.js';
import { ParsedMatches } from './parsed-matches.js';
import type { Services } from './services.js';
import { WorkingCopy } from './working-copy.js';

/** Large enough to share the cost of a commit, and small enough to keep the event loop answering. */
const BATCH_SIZE = 100;

/** Reads what an input rests on inside its commit, so that nobody can change that between the reading and the writing. */
export type ReadFirst = (tx: Transaction) => Promise<void>;

interface Job {
  gameId: string;
  fresh?: Match;
  first?: ReadFirst;
  /** Returns what to do once its commit is safe. It may be run again if that commit fails. */
  run(copy: WorkingCopy): () => void;
  fail(error: unknown): void;
}

/** The commit failed, through no fault of the game's: the disk is full, or the database is away. */
export class NotSaved extends Error {
  override readonly name = 'NotSaved';
}

/** Every input passes through here: one at a time for each game, and many to a commit. */
export class Queue {
  readonly #jobs: Job[] = [];
  readonly #parsed = new ParsedMatches();
  #draining: Promise<void> | null = null;

  constructor(
    private readonly services: Services,
    private readonly onOutgoing: () => void,
  ) {}

  /** Resolves only once the change is on disk. If `work` throws, nothing it did is kept. */
  change<T>(gameId: string, work: (draft: Draft) => T, first?: ReadFirst): Promise<T> {
    return this.#add({ gameId, first }, (copy) => copy.change(work));
  }

  /** `work` sees every input that came before it and none that comes after, so it may keep what it is shown. */
  read<T>(gameId: string, work: (snapshot: Snapshot) => T): Promise<T> {
    return this.#add({ gameId }, (copy) => work(copy.read()));
  }

  /** Stores a new match and runs `work` on it. If its id is taken, `work` gets the stored one instead. */
  create<T>(fresh: Match, work: (draft: Draft) => T, first?: ReadFirst): Promise<T> {
    return this.#add({ gameId: fresh.id, fresh, first }, (copy) => copy.change(work));
  }

  get length(): number {
    return this.#jobs.length;
  }

  async drained(): Promise<void> {
    await this.#draining;
  }

  #add<T>(job: Omit<Job, 'run' | 'fail'>, work: (copy: WorkingCopy) => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = (copy: WorkingCopy): (() => void) => {
        const result = work(copy);
        return () => resolve(result);
      };
      this.#jobs.push({ ...job, run, fail });
      this.#draining ??= this.#drain();
    });
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      await this.#commit(this.#jobs.splice(0, BATCH_SIZE));
    } while (this.#jobs.length > 0);
    this.#draining = null;
  }

  async #commit(batch: Job[]): Promise<void> {
    const ids = [...new Set(batch.map(({ gameId }) => gameId))];
    const writes: Writes = { games: [], events: [], outgoing: [], reads: [] };
    const outcomes: (() => void)[] = [];
    try {
      await commit(this.services.store, ids, async (rows, tx) => {
        for (const { first } of batch) if (first) await first(tx);
        const copies = new Map(rows.map((row) => [row.id, new WorkingCopy(this.services, row, writes, this.#parsed)]));
        for (const job of batch) outcomes.push(this.#attempt(job, copies, writes));
        for (const copy of copies.values()) copy.finish();
        return writes;
      });
    } catch (cause) {
      if (batch.length === 1) batch[0]?.fail(new NotSaved('The commit failed', { cause }));
      // One job may have spoiled it for the rest, so each gets a commit of its own.
      else for (const job of batch) await this.#commit([job]).then(() => nextTurn());
      return;
    }
    for (const outcome of outcomes) outcome();
    if (writes.outgoing.length > 0 || writes.games.some(({ redirect }) => redirect)) this.onOutgoing();
  }

  #attempt(job: Job, copies: Map<string, WorkingCopy>, writes: Writes): () => void {
    try {
      if (job.fresh && !copies.has(job.gameId)) {
        copies.set(job.gameId, WorkingCopy.of(this.services, job.fresh, writes, this.#parsed));
      }
      const copy = copies.get(job.gameId);
      if (!copy) throw new NoSuchGame();
      return job.run(copy);
    } catch (error) {
      return () => job.fail(error);
    }
  }
}

export class NoSuchGame extends Error {}
