import type { Read } from '../match/play/draft.js';
import { laneOfPerson } from '../match/state/messages/lanes.js';
import { Prisma } from './generated/sqlite/client.js';
import { addDmChannel } from './people.js';
import { type Store, upTo } from './store.js';

/* Who may have written to the bot while it was away. Reading one person's DMs costs a request, so most are left until needed. */

/** `games` is a query for ids. Returns how many members were marked. */
function markMembers({ db }: Store, games: Prisma.Sql): Promise<number> {
  return db.$executeRaw`UPDATE "Member" SET "unread" = true WHERE "gameId" IN (${games})
      AND EXISTS (SELECT 1 FROM "Person" WHERE "Person"."id" = "Member"."userId" AND "dmChannelId" IS NOT NULL)`;
}

/** A game's unread DMs are read when it falls due. */
function makeDue({ db }: Store, games: Prisma.Sql, now: number): Promise<number> {
  return db.$executeRaw`UPDATE "Game" SET "dueAt" = ${now} WHERE "id" IN (${games}) AND ("dueAt" IS NULL OR "dueAt" > ${now})`;
}

/**
 * People go on writing to a finished game until its ending reaches them, so this includes a game with messages unsent,
 * or that ended within `margin` of shard 0's last heartbeat.
 */
export async function markUnread(store: Store, now: number, margin: number): Promise<void> {
  const heardAt = (await store.db.shard.findUnique({ where: { id: 0 } }))?.aliveAt ?? 0;
  const running = Prisma.sql`SELECT "id" FROM "Game" WHERE "endedAt" IS NULL AND "status" = 'running'`;
  const lately = Prisma.sql`SELECT "id" FROM "Game" WHERE "endedAt" >= ${heardAt - margin} UNION ALL SELECT "gameId" FROM "Letter"`;
  // Not one transaction: it would lock members before their games, and a move locks them the other way round.
  await markMembers(store, Prisma.sql`${running} UNION ALL ${lately}`);
  await makeDue(store, Prisma.sql`SELECT "id" FROM "Game" WHERE "id" IN (${lately}) AND "dueAt" IS NULL`, now);
}

/** Does nothing to a game that is still open. */
export async function markFinishedUnread(store: Store, gameId: string, now: number): Promise<void> {
  const game = Prisma.sql`SELECT "id" FROM "Game" WHERE "id" = ${gameId} AND "status" = 'over'`;
  if ((await markMembers(store, game)) > 0) await makeDue(store, game, now);
}

/** When the oldest message that has yet to go to them was written. */
export async function waitingSince({ db }: Store, userId: string): Promise<number | undefined> {
  const where = { lane: laneOfPerson(userId) };
  return (await db.outbox.findFirst({ where, orderBy: { id: 'asc' }, select: { writtenAt: true } }))?.writtenAt;
}

/** Stores a new DM channel. If it has `more` after that place, they are unread in the games that are about to write to them. */
export async function startReading(store: Store, place: Read, more: boolean): Promise<void> {
  const games = Prisma.sql`SELECT "gameId" FROM "Letter" WHERE "lane" = ${laneOfPerson(place.userId)}`;
  await store.transaction(async (tx) => {
    if (more)
      await tx.db
        .$executeRaw`UPDATE "Member" SET "unread" = true WHERE "userId" = ${place.userId} AND "gameId" IN (${games})`;
    await addDmChannel(tx, place);
  });
  if (more) await makeDue(store, games, place.at);
}

export interface UnreadGame {
  id: string;
  data: string;
  members: { userId: string }[];
}

async function unreadGames({ db }: Store, where: Prisma.GameWhereInput, take: number): Promise<UnreadGame[]> {
  const unread = { unread: true };
  return db.game.findMany({
    where: { ...where, members: { some: unread } },
    orderBy: { dueAt: 'asc' },
    take,
    select: { id: true, data: true, members: { where: unread, select: { userId: true } } },
  });
}

export function soonestUnreadGames(store: Store, shards: number[], take: number): Promise<UnreadGame[]> {
  return unreadGames(store, { shard: { in: shards }, dueAt: { not: null } }, take);
}

/** Soonest first. A game that is due only to be given its downtime back is left out, as its deadline is about to move. */
export function unreadGamesDue(
  store: Store,
  query: { shards: number[]; now: number; until: number; take: number },
): Promise<UnreadGame[]> {
  const { shards, now, until, take } = query;
  const waking = { owedMs: { gt: 0 }, dueAt: upTo(now) };
  return unreadGames(store, { shard: { in: shards }, dueAt: upTo(until), NOT: waking }, take);
}

export async function unreadGamesAmong(store: Store, ids: string[]): Promise<UnreadGame[]> {
  return ids.length === 0 ? [] : unreadGames(store, { id: { in: ids } }, ids.length);
}

export async function isUnread({ db }: Store, userId: string): Promise<boolean> {
  return (await db.member.count({ where: { userId, unread: true } })) > 0;
}

export async function clearUnread({ db }: Store, userId: string): Promise<void> {
  await db.member.updateMany({ where: { userId, unread: true }, data: { unread: false } });
}

export async function skipUnread({ db }: Store, gameId: string, userIds: string[]): Promise<void> {
  if (userIds.length > 0)
    await db.member.updateMany({ where: { gameId, userId: { in: userIds } }, data: { unread: false } });
}
