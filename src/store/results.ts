import type { Result } from './generated/sqlite/client.js';
import type { Store } from './store.js';

export type { Result };

export interface UnscoredFilter {
  guildId?: string;
  /** Only games that mention this person. */
  userId?: string;
  since?: number;
}

/** Finished games whose results are not stored yet. */
export async function unscoredGames({ db }: Store, filter: UnscoredFilter, take: number): Promise<string[]> {
  const { guildId, userId, since } = filter;
  const members = userId === undefined ? undefined : { some: { userId } };
  const where = { status: 'over', scored: null, guildId, members, endedAt: { gte: since } };
  return (await db.game.findMany({ where, take, select: { id: true } })).map(({ id }) => id);
}

export async function markUnscorable({ db }: Store, id: string): Promise<void> {
  await db.game.updateMany({ where: { id, scored: null }, data: { scored: false } });
}

export async function retryUnscorable({ db }: Store): Promise<void> {
  await db.game.updateMany({ where: { status: 'over', scored: false }, data: { scored: null } });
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
