import { LRUCache } from 'lru-cache';
import type { Match } from '../match/state/match.js';
import { readMatch } from '../match/state/read.js';

/** In characters of JSON: a few hundred games of ten. */
const MOST_KEPT = 1_500_000;

/**
 * Spares a run of moves from parsing and checking its game each time. The database stays the truth: a match is used
 * again only if its row still has the very text that it was saved as.
 */
export class ParsedMatches {
  readonly #kept = new LRUCache<string, { data: string; match: Match }>({
    maxSize: MOST_KEPT,
    sizeCalculation: ({ data }) => data.length,
  });

  /** The caller may change it, so it is no longer kept. */
  take(id: string, data: string): Match {
    const kept = this.#kept.get(id);
    this.#kept.delete(id);
    return kept?.data === data ? kept.match : readMatch(data);
  }

  keep(match: Match, data: string): void {
    this.#kept.set(match.id, { data, match });
  }
}
