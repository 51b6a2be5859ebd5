import { groupBy } from '../lib/lists.js';
import type { Read } from '../match/play/draft.js';
import { isDmLane, PERSON } from '../match/state/messages/lanes.js';
import {
  type Board as BoardRow,
  type Lane,
  type Outbox as OutboxRow,
  type Person,
  Prisma,
} from './generated/sqlite/client.js';
import { markRead } from './people.js';
import { listOf } from './plain-sql.js';
import { type Store, type Transaction, upTo } from './store.js';

export type { OutboxRow, Person };

export type NewOutboxRow = Pick<
  OutboxRow,
  'gameId' | 'clubId' | 'shard' | 'lane' | 'priority' | 'turn' | 'writtenAt' | 'retryAt' | 'data'
>;

export type Board = Omit<BoardRow, 'gameId'>;
export type BoardKey = Pick<Board, 'ownerId' | 'key'>;

/** The board of this name that belongs to a message's game or club, if it has either. */
export function boardKeyOf({ gameId, clubId }: OutboxRow, key?: string): BoardKey[] {
  const ownerId = gameId ?? clubId;
  return key && ownerId ? [{ ownerId, key }] : [];
}

/** What a batch of deliveries leaves to be recorded. */
export interface Receipts {
  done: number[];
  /** Messages whose plain lead is out, and is yet to be edited into their card. */
  led: { id: number; channelId: string; messageId: string }[];
  shown: Board[];
  gone: BoardKey[];
  stalled: { id: number; lane: string; retryAt: number }[];
  /** Lanes that were told to wait, which is no failure. Their `untried` messages are known not to be out. */
  waiting: { lane: string; retryAt: number; untried: number[] }[];
  lanes: Lane[];
  /** Messages that take the place of one that could not be delivered. */
  added: NewOutboxRow[];
}

const A_PERSON = { startsWith: PERSON };

export async function insertOutgoing({ sql }: Transaction, outgoing: NewOutboxRow[]): Promise<void> {
  await sql.forRows(
    outgoing.map((row) => [
      row.gameId,
      row.clubId,
      row.shard,
      row.lane,
      row.priority,
      row.turn,
      row.writtenAt,
      row.retryAt,
      row.data,
    ]),
    (values) => Prisma.sql`INSERT INTO "Letter"
      ("gameId", "clubId", "shard", "lane", "priority", "turn", "writtenAt", "retryAt", "data") ${values}`,
  );
}

/** For messages that belong to no game's move, such as an answer to a DM. */
export async function addToOutbox(store: Store, outgoing: NewOutboxRow[], read?: Read): Promise<void> {
  await store.transaction(async (tx) => {
    await insertOutgoing(tx, outgoing);
    if (read) await markRead(tx, read);
  });
}

/** The most urgent lanes that are not `busy`, each with its messages, oldest first. At most `dms` are people's. */
export async function nextLanes(
  { sql }: Transaction,
  query: { shards: number[]; now: number; busy: string[]; lanes: number; dms: number },
): Promise<OutboxRow[][]> {
  if (query.shards.length === 0) return [];
  const urgent = await sql.run<{ lane: string }>(Prisma.sql`SELECT "lane" FROM "Letter"
    WHERE "shard" IN (${Prisma.join(query.shards)}) AND "retryAt" <= ${query.now}
    AND "lane" NOT IN (${listOf(['', ...query.busy])}) ${Prisma.raw(query.dms > 0 ? '' : `AND "lane" NOT LIKE '${PERSON}%'`)}
    ORDER BY "priority", "turn", "id" LIMIT ${query.lanes * 2}`);
  const found = [...new Set(urgent.map(({ lane }) => lane))];
  const tooMany = new Set(found.filter(isDmLane).slice(query.dms));
  const lanes = found.filter((lane) => !tooMany.has(lane)).slice(0, query.lanes);
  if (lanes.length === 0) return [];
  const outgoing = await sql.run<OutboxRow>(
    Prisma.sql`SELECT * FROM "Letter" WHERE "lane" IN (${listOf(lanes)}) ORDER BY "id"`,
  );
  const byLane = groupBy(outgoing, ({ lane }) => lane);
  return lanes.map((lane) => byLane.get(lane) ?? []);
}

export async function markAttempted({ sql }: Transaction, ids: number[], attemptedAt: number): Promise<void> {
  if (ids.length > 0)
    await sql.run(Prisma.sql`UPDATE "Letter" SET "attemptedAt" = ${attemptedAt} WHERE "id" IN (${listOf(ids)})`);
}

export function findBoards({ sql }: Transaction, keys: BoardKey[]): Promise<Board[]> {
  return sql.forRows(
    keys.map(({ ownerId, key }) => [ownerId, key]),
    (values) =>
      Prisma.sql`SELECT "Board".* FROM (${values}) AS v JOIN "Board" ON "ownerId" = v.column1 AND "key" = v.column2`,
  );
}

export function boardsShownIn({ db }: Store, messageIds: string[]): Promise<BoardRow[]> {
  return db.board.findMany({ where: { messageId: { in: messageIds } } });
}

export async function lastInLane({ db }: Store, id: string): Promise<string | undefined> {
  return (await db.lane.findUnique({ where: { id } }))?.messageId;
}

export async function holdLane({ sql }: Transaction, lane: string, retryAt: number): Promise<void> {
  await sql.run(Prisma.sql`UPDATE "Letter" SET "retryAt" = ${retryAt} WHERE "lane" = ${lane}`);
}

/** The channels' and threads' lanes that are resting after a failure. */
export async function stalledLanes({ db }: Transaction, shards: number[], now: number): Promise<string[]> {
  const where = { shard: { in: shards }, failures: { gt: 0 }, retryAt: { gt: now }, lane: { not: A_PERSON } };
  return (await db.outbox.findMany({ where, select: { lane: true } })).map(({ lane }) => lane);
}

/** A game can be purged while its last message is on the way. Of two receipts for one board, the later stands. */
async function recordBoards({ db, sql }: Transaction, shown: Board[], gone: BoardKey[]): Promise<void> {
  if (gone.length > 0) await db.board.deleteMany({ where: { OR: gone.map(({ ownerId, key }) => ({ ownerId, key })) } });
  const latest = new Map(shown.map((board) => [`${board.ownerId} ${board.key}`, board]));
  await sql.forRows(
    [...latest.values()].map(({ ownerId, key, channelId, messageId }) => [ownerId, key, channelId, messageId]),
    (values) => Prisma.sql`INSERT INTO "Board" ("ownerId", "key", "channelId", "messageId", "gameId")
    SELECT v.*, (SELECT "id" FROM "Game" WHERE "id" = v.column1) FROM (${values}) AS v WHERE true
    ON CONFLICT ("ownerId", "key") DO UPDATE SET "channelId" = excluded."channelId", "messageId" = excluded."messageId"`,
  );
}

export async function recordReceipts(tx: Transaction, receipts: Partial<Receipts>[]): Promise<void> {
  const { db, sql } = tx;
  const all = <Key extends keyof Receipts>(key: Key): Receipts[Key][number][] =>
    receipts.flatMap((receipt): Receipts[Key][number][] => receipt[key] ?? []);
  const [done, stalled, waiting] = [all('done'), all('stalled'), all('waiting')];
  await insertOutgoing(tx, all('added'));
  await sql.forRows(
    all('lanes').map(({ id, messageId, sentAt }) => [id, messageId, sentAt]),
    (values) => Prisma.sql`INSERT INTO "Lane" ("id", "messageId", "sentAt") ${values}
    ON CONFLICT ("id") DO UPDATE SET "messageId" = excluded."messageId", "sentAt" = excluded."sentAt"`,
  );
  await sql.forRows(
    all('led').map(({ id, channelId, messageId }) => [id, channelId, messageId]),
    (values) => Prisma.sql`UPDATE "Letter" SET "leadChannelId" = v.column2, "leadId" = v.column3
      FROM (${values}) AS v WHERE "Letter"."id" = CAST(v.column1 AS BIGINT)`,
  );
  await recordBoards(tx, all('shown'), all('gone'));
  if (done.length > 0) await sql.run(Prisma.sql`DELETE FROM "Letter" WHERE "id" IN (${listOf(done)})`);
  for (const { lane, retryAt } of [...stalled, ...waiting]) await holdLane(tx, lane, retryAt);
  const [failed, untried] = [stalled.map(({ id }) => id), waiting.flatMap((each) => each.untried)];
  if (failed.length > 0)
    await db.outbox.updateMany({ where: { id: { in: failed } }, data: { failures: { increment: 1 } } });
  if (untried.length > 0) await db.outbox.updateMany({ where: { id: { in: untried } }, data: { attemptedAt: null } });
}

export function countOutbox({ db }: Store, readyAt: number): Promise<number> {
  return db.outbox.count({ where: { retryAt: upTo(readyAt) } });
}

/** How many of these are still in the outbox, in a lane that is not resting. */
export function countReady({ db }: Store, rows: NewOutboxRow[], now: number): Promise<number> {
  return db.outbox.count({ where: { OR: rows.map(({ lane, data }) => ({ lane, data })), retryAt: upTo(now) } });
}

/** Those of the game, of the club, or of both. */
export function unsentOf(
  { db }: Store,
  { gameId, clubId }: { gameId?: string; clubId?: string },
): Promise<OutboxRow[]> {
  return db.outbox.findMany({ where: { OR: [...(gameId ? [{ gameId }] : []), ...(clubId ? [{ clubId }] : [])] } });
}

export function unsentMentioning({ db }: Store, userId: string): Promise<OutboxRow[]> {
  return db.outbox.findMany({ where: { data: { contains: userId } }, orderBy: { id: 'asc' } });
}

/** Null deletes the row. One that has been delivered meanwhile is passed over. */
export async function rewriteOutbox({ db }: Store, changes: { id: number; data: string | null }[]): Promise<void> {
  if (changes.length === 0) return;
  await db.$transaction(
    changes.map(({ id, data }) =>
      data === null ? db.outbox.deleteMany({ where: { id } }) : db.outbox.updateMany({ where: { id }, data: { data } }),
    ),
  );
}
