import { Prisma } from './generated/sqlite/client.js';
import { type Store, upTo } from './store.js';

/*
 * A game whose channel may have messages that the bot never heard has a bookmark, which says where to start reading.
 * It is a place in a channel, so it is kept among the game's boards.
 */

export const BOOKMARK = 'bookmark';

/** After a restart every game has one. An exact match would tempt SQLite to walk them all for each game. */
export const A_BOOKMARK = { key: { startsWith: BOOKMARK } };

/** An earlier bookmark stays where it is. */
export async function addBookmarks(
  { db }: Store,
  games: { shard: number } | { guildId: string },
  messageId: string,
): Promise<void> {
  const which = 'shard' in games ? Prisma.sql`"shard" = ${games.shard}` : Prisma.sql`"guildId" = ${games.guildId}`;
  await db.$executeRaw`INSERT INTO "Board" ("ownerId", "gameId", "key", "channelId", "messageId")
    SELECT "id", "id", ${BOOKMARK}, "place", ${messageId} FROM "Game" WHERE "status" = 'running' AND ${which}
    ON CONFLICT DO NOTHING`;
}

/** While its server is unavailable the gap goes on, and so the bookmark stays. */
export async function removeBookmark({ db }: Store, ownerId: string): Promise<void> {
  await db.board.deleteMany({ where: { ownerId, key: BOOKMARK, game: { server: { unavailableAt: null } } } });
}

export function findBookmark({ db }: Store, ownerId: string): Promise<{ channelId: string; messageId: string } | null> {
  return db.board.findUnique({ where: { ownerId_key: { ownerId, key: BOOKMARK } } });
}

async function bookmarked({ db }: Store, where: Prisma.GameWhereInput, take: number): Promise<string[]> {
  const games = await db.game.findMany({
    where: { ...where, boards: { some: A_BOOKMARK }, server: { unavailableAt: null } },
    orderBy: { dueAt: 'asc' },
    take,
    select: { id: true },
  });
  return games.map(({ id }) => id);
}

export function soonestBookmarked(store: Store, shard: number, take: number): Promise<string[]> {
  return bookmarked(store, { shard, dueAt: { not: null } }, take);
}

/** Soonest first. A game that is due only to be given its downtime back is left out, as its deadline is about to move. */
export function bookmarkedDue(
  store: Store,
  { shards, now, until, take }: { shards: number[]; now: number; until: number; take: number },
): Promise<string[]> {
  const waking = { owedMs: { gt: 0 }, dueAt: upTo(now) };
  return bookmarked(store, { shard: { in: shards }, dueAt: upTo(until), NOT: waking }, take);
}

export interface GameInPlace {
  id: string;
  running: boolean;
  bookmarked: boolean;
}

/** The open games in any of these channels, by channel. */
export async function gamesIn({ db }: Store, channelIds: string[]): Promise<Map<string | null, GameInPlace>> {
  const rows = await db.game.findMany({
    where: { place: { in: channelIds } },
    select: { id: true, place: true, status: true, boards: { where: A_BOOKMARK, select: { key: true } } },
  });
  return new Map(
    rows.map(({ id, place, status, boards }) => [
      place,
      { id, running: status === 'running', bookmarked: boards.length > 0 },
    ]),
  );
}

export async function placesOnShard({ db }: Store, shard: number): Promise<string[]> {
  const rows = await db.game.findMany({ where: { shard, place: { not: null } }, select: { place: true } });
  return rows.flatMap(({ place }) => place ?? []);
}
