import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { Failure } from '../../lib/failure.js';
import { DAY } from '../../lib/time/units.js';
import { besideDatabase, readJson, writeJson } from '../sqlite/files.js';

export const RECORD_KEPT_MS = 365 * DAY;

const Entry = z.object({ id: z.string(), at: z.number(), digest: z.string() });
const Contents = z.object({ version: z.literal(1), key: z.string(), erasures: z.array(Entry) });

export function recordName(database: string): string {
  return besideDatabase(database, 'erasures.json');
}

function read(name: string): z.infer<typeof Contents> {
  try {
    return Contents.parse(readJson(name) ?? { version: 1, key: randomBytes(32).toString('hex'), erasures: [] });
  } catch (cause) {
    throw new Failure(
      `The record of erasures ${name} cannot be read, so check its permissions or put a copy of it back. Deleting it lets the bot start, but a restore may then bring forgotten people back.`,
      { cause },
    );
  }
}

/**
 * Each person's latest erasure, in a file beside a SQLite database, where a restore does not undo it. A person is known
 * by a keyed hash of their id. That cannot be read or looked up, but the key is in the file, so whoever has the file
 * can test any id that they know.
 */
export class ErasureRecord {
  readonly #name: string;
  readonly #contents: z.infer<typeof Contents>;

  constructor(database: string) {
    this.#name = recordName(database);
    this.#contents = read(this.#name);
  }

  get entries(): z.infer<typeof Entry>[] {
    return this.#contents.erasures;
  }

  digestOf(userId: string): string {
    return createHmac('sha256', this.#contents.key).update(userId).digest('hex');
  }

  /** A backup that lacks someone's earlier erasure lacks this one too, so this takes its place. */
  add({ id, at, userId }: { id: string; at: number; userId: string }): void {
    const digest = this.digestOf(userId);
    this.#save([...this.entries.filter((entry) => entry.digest !== digest), { id, at, digest }]);
  }

  expire(now: number): void {
    const kept = this.entries.filter(({ at }) => now - at < RECORD_KEPT_MS);
    if (kept.length < this.entries.length) this.#save(kept);
  }

  #save(erasures: z.infer<typeof Entry>[]): void {
    this.#contents.erasures = erasures;
    writeJson(this.#name, this.#contents);
  }
}
