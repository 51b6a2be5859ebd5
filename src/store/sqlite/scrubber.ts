import { closeSync, fsyncSync, openSync, readSync, realpathSync, writeSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { range } from '../../lib/lists.js';

/* The numbers here are those of SQLite's file format, which its makers keep fixed. */

const LOG_HEADER = 32;
const FRAME_HEADER = 24;

/** The length of a b-tree page's header, by the page's first byte. */
const HEADER_LENGTH: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Other pages begin with a page number, which below this cannot be taken for one of those first bytes. */
const MOST_PAGES = 2 ** 25;

/** When SQLite would make a checkpoint by itself. */
const LONG_LOG = 1000;

/** The part of a b-tree page between its list of cells and the cells, which SQLite never reads. */
function gapIn(page: Buffer): Buffer {
  const header = HEADER_LENGTH[page.readUInt8(0)];
  if (!header) return page.subarray(0, 0);
  return page.subarray(header + 2 * page.readUInt16BE(3), page.readUInt16BE(5));
}

/**
 * Gets deleted data off the disk. `secure_delete` overwrites a row where it lies, but leaves two kinds of copy: older
 * versions of its page in the write-ahead log, and the row itself in the gap of a page that SQLite once moved it from.
 * Only VACUUM would clear those gaps, and it stops all writing while it copies the whole database. So this makes the
 * connection's checkpoints, and after each one zeroes the gaps of the pages that it wrote.
 *
 * Call it only between transactions.
 */
export class Scrubber {
  readonly #sqlite: Database.Database;
  readonly #logName: string;
  readonly #pageSize: number;
  /** It stays open as long as the connection, whose lock on the file would be dropped by closing it. */
  readonly #file: number;
  readonly #written = new Set<number>();

  constructor(sqlite: Database.Database) {
    this.#sqlite = sqlite;
    this.#logName = `${realpathSync(sqlite.name)}-wal`;
    const logged = sqlite.pragma('journal_mode', { simple: true }) === 'wal';
    this.#pageSize = this.#ask('page_size');
    this.#file = openSync(sqlite.name, 'r+');
    // A restored backup has no log yet, and making it left copies of rows in the gaps of any of its pages.
    if (!logged)
      sqlite.transaction(() => this.#clearGaps(range(this.#ask('page_count')).map((index) => index + 1))).immediate();
    sqlite.exec(
      'PRAGMA shrink_memory; PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 0',
    );
  }

  /** A commit stands whether or not this works, and `scrub` reports a trouble that lasts. */
  afterCommit(): void {
    try {
      if (this.#checkpoint('NOOP').waiting >= LONG_LOG) this.#withoutWaiting(() => this.#moveLogToFile());
    } catch {}
  }

  /** Leaves nothing that has been deleted in the file or its log. Returns false if another connection is in the way. */
  scrub(): boolean {
    return this.#withoutWaiting(() => {
      if (!this.#moveLogToFile()) return false;
      // A page in the cache still has what was in its gap, and would bring that back.
      this.#sqlite.pragma('shrink_memory');
      return !this.#checkpoint('TRUNCATE').busy;
    });
  }

  /** Closes the connection too. A log that cannot be emptied now is emptied when the database is next opened. */
  close(): void {
    if (!this.#sqlite.open) return;
    try {
      this.scrub();
    } catch {}
    this.#sqlite.close();
    closeSync(this.#file);
  }

  #ask(pragma: string): number {
    return Number(this.#sqlite.pragma(pragma, { simple: true }));
  }

  #checkpoint(mode: 'NOOP' | 'PASSIVE' | 'TRUNCATE'): { busy: boolean; frames: number; waiting: number } {
    type Result = Record<'busy' | 'log' | 'checkpointed', number | bigint>;
    const [{ busy, log, checkpointed }] = this.#sqlite.pragma(`wal_checkpoint(${mode})`) as [Result];
    return { busy: Boolean(busy), frames: Number(log), waiting: Number(log) - Number(checkpointed) };
  }

  /** Waiting for a reader, such as a backup, would hold up every move. */
  #withoutWaiting(work: () => boolean): boolean {
    const patience = this.#ask('busy_timeout');
    this.#sqlite.pragma('busy_timeout = 0');
    try {
      return work();
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY') return false;
      throw error;
    } finally {
      this.#sqlite.pragma(`busy_timeout = ${patience}`);
    }
  }

  #moveLogToFile(): boolean {
    const version = this.#ask('data_version');
    const { busy, frames, waiting } = this.#checkpoint('PASSIVE');
    if (busy || waiting > 0) return false;
    this.#noteWritten(frames);
    this.#sqlite.exec('BEGIN IMMEDIATE');
    try {
      // With the write lock held and nobody else's commit in the log, no page can change while it is being cleared.
      if (this.#ask('data_version') !== version) return false;
      this.#clearGaps(this.#written);
      this.#written.clear();
      return true;
    } finally {
      this.#sqlite.exec('ROLLBACK');
    }
  }

  #noteWritten(frames: number): void {
    if (frames <= 0) return;
    const [log, pageNumber] = [openSync(this.#logName, 'r'), Buffer.alloc(4)];
    try {
      for (let frame = 0; frame < frames; frame++) {
        readSync(log, pageNumber, 0, 4, LOG_HEADER + frame * (FRAME_HEADER + this.#pageSize));
        this.#written.add(pageNumber.readUInt32BE());
      }
    } finally {
      closeSync(log);
    }
  }

  #clearGaps(pages: Iterable<number>): void {
    // An auto-vacuumed database has a kind of page that could be taken for a b-tree's.
    if (this.#ask('page_count') >= MOST_PAGES || this.#ask('auto_vacuum') !== 0) return;
    const [page, zeroes] = [Buffer.alloc(this.#pageSize), Buffer.alloc(this.#pageSize)];
    let changed = false;
    for (const number of pages) {
      const start = (number - 1) * page.length;
      // The file may have been shortened since.
      if (readSync(this.#file, page, 0, page.length, start) < page.length) continue;
      const gap = gapIn(page);
      if (gap.equals(zeroes.subarray(0, gap.length))) continue;
      writeSync(this.#file, zeroes, 0, gap.length, start + gap.byteOffset - page.byteOffset);
      changed = true;
    }
    if (changed) fsyncSync(this.#file);
  }
}
