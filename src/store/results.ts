import type { Result } from './generated/sqlite/client.js';
import type { Store } from './store.js';

export type { Result };

/** Finished games whose results are not stored. */
export async function unscoredGames({ db }: Store, shards: number[]): Promise<string[]> {
  const games = await db.game.findMany({ where: { status: 'over', scored: null }, select: { id: true, shard: true } });
  return games.filter(({ shard }) => shards.includes(shard)).map(({ id }) => id);
}

/** Newest first. */
export function resultsIn({ db }: Store, guildId: string, userId: string): Promise<Result[]> {
  return db.result.findMany({ where: { guildId, userId }, orderBy: [{ endedAt: 'desc' }, { gameId: 'asc' }] });
}

/** In every server, oldest first. */
export function allResultsOf({ db }: Store, userId: string): Promise<Result[]> {
  return db.$queryRaw`SELECT "Result".* FROM "Member" JOIN "Result" USING ("gameId", "userId")
    WHERE "Member"."userId" = ${userId} ORDER BY "endedAt"`;
}

export interface Tally {
  userId: string;
  /** As it was in their latest game. */
  name: string;
  games: number;
  wins: number;
  points: number;
}

/** Everybody's totals over a server's ranked games that ended at `since` or later. */
export async function talliesSince({ db }: Store, guildId: string, since: number): Promise<Tally[]> {
  const rows = await db.$queryRaw<Tally[]>`SELECT t.*, (SELECT "name" FROM "Result" AS latest
      WHERE latest."guildId" = ${guildId} AND latest."userId" = t."userId" ORDER BY latest."endedAt" DESC LIMIT 1) AS "name"
    FROM (SELECT "userId", count(*) AS "games", count(*) FILTER (WHERE "won") AS "wins", sum("points") AS "points"
      FROM "Result" WHERE "guildId" = ${guildId} AND "ranked" AND "endedAt" >= ${since} GROUP BY "userId") AS t`;
  // Both databases answer a count or a sum with a BigInt.
  return rows.map((row) => ({ ...row, games: Number(row.games), wins: Number(row.wins), points: Number(row.points) }));
}
