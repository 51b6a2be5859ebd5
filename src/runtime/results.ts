import { z } from 'zod';
import type { Score } from '../games/reports.js';
import { at } from '../lib/lists.js';
import type { Finished } from '../match/state/match.js';
import { isRanked, type KindScore, scoresOf } from '../match/state/results.js';
import { readStored, writeStored } from '../match/state/stored.js';
import type { Result } from '../store/results.js';

/** A game adds its own fields, such as a role. */
const storedScore = z.object({
  score: z.looseObject({
    seat: z.number(),
    outcome: z.enum(['won', 'lost', 'drew', 'quit']),
    points: z.number(),
  }) satisfies z.ZodType<Score>,
});

/** A row for each person who held a seat at the end. */
export function resultRows(match: Finished): Result[] {
  const { id: gameId, guildId, endedAt, seats } = match;
  const shared = { gameId, guildId, endedAt, ranked: isRanked(match) };
  return scoresOf(match).flatMap(({ kind, ...score }) => {
    const { userId, name } = at(seats, score.seat);
    const own = { kind, name, points: score.points, won: score.outcome === 'won', data: writeStored({ score }) };
    return userId === null ? [] : { ...shared, ...own, userId };
  });
}

export function readScore({ kind, data }: Result): KindScore {
  return { ...readStored(storedScore, data).score, kind };
}
