import { chunks } from '../lib/lists.js';
import type { Read } from '../match/play/draft.js';
import { LEFT_BEHIND } from '../match/state/outgoing.js';
import { Prisma } from './generated/sqlite/client.js';
import type { NewOutboxRow } from './outbox.js';
import { markRead } from './people.js';
import type { Store, Transaction } from './store.js';

export interface StoredGame {
  id: string;
  data: string;
  owedMs: number;
  /** Whether any member is unread. SQLite answers with a number. */
  unread: boolean | bigint;
}

/** The columns that a move does not change. */
export interface GameIndex {
  kind: string;
  status: string;
  guildId: string;
  place: string | null;
  hostId: string | null;
  clubId: string | null;
  shard: number;
  endedAt: number | null;
}

interface GameWrite {
  id: string;
  isNew: boolean;
  data: string;
  dueAt: number | null;
  /** Given only when it has changed. */
  index?: GameIndex;
  joined: string[];
  parted: string[];
  /** The game's unsent channel messages are to go to this channel, now. */
  redirect?: { channelId: string; moved: boolean };
}

export interface Writes {
  games: GameWrite[];
  events: { gameId: string; seq: number; data: string }[];
  outgoing: NewOutboxRow[];
  reads: Read[];
}

/** Few enough rows for one statement's parameters on either database. */
const ROWS_AT_ONCE = 2000;

/** A query costs Prisma far more than it costs the database, so what every move writes goes in one statement each. */
async function writeMoves(tx: Transaction, { games, events }: Writes): Promise<void> {
  const known = games.filter(({ isNew }) => !isNew);
  const states = known.map(({ id, data, dueAt }) => Prisma.sql`(${id}, ${data}, ${dueAt})`);
  if (states.length > 0) {
    await tx.$executeRaw`UPDATE "Game" SET "data" = v.column2, "dueAt" = CAST(v.column3 AS DOUBLE PRECISION), "owedMs" = 0
      FROM (VALUES ${Prisma.join(states)}) AS v WHERE "Game"."id" = v.column1`;
  }
  for (const some of chunks(events, ROWS_AT_ONCE)) {
    const rows = some.map(({ gameId, seq, data }) => Prisma.sql`(${gameId}, ${seq}, ${data})`);
    await tx.$executeRaw`INSERT INTO "Event" ("gameId", "seq", "data") VALUES ${Prisma.join(rows)}`;
  }
}

async function writeIndexes(tx: Transaction, write: GameWrite): Promise<void> {
  const { id, data, dueAt, index, joined, parted, redirect } = write;
  if (write.isNew && index) await tx.game.createMany({ data: { id, data, dueAt, ...index } });
  else if (index) await tx.game.updateMany({ where: { id }, data: index });
  if (index?.clubId && index.endedAt !== null)
    await tx.club.updateMany({ where: { id: index.clubId }, data: { dueAt: 0 } });
  if (parted.length > 0) await tx.member.deleteMany({ where: { gameId: id, userId: { in: parted } } });
  if (joined.length > 0) await tx.member.createMany({ data: joined.map((userId) => ({ gameId: id, userId })) });
  if (!redirect) return;
  await tx.outbox.updateMany({
    where: { gameId: id, NOT: { lane: { startsWith: '@' } } },
    data: { retryAt: 0, ...(redirect.moved ? { lane: redirect.channelId, attemptedAt: null } : {}) },
  });
  if (!redirect.moved) return;
  await tx.board.deleteMany({ where: { gameId: id, key: { startsWith: LEFT_BEHIND } } });
  await tx.$executeRaw`UPDATE "Board" SET "key" = ${LEFT_BEHIND} || "key" WHERE "gameId" = ${id} AND "key" NOT LIKE '@%'`;
}

/** SQLite has one writer, so being in a transaction is lock enough. PostgreSQL locks rows, in one order everywhere. */
function lockAndRead({ file }: Store, tx: Transaction, ids: string[]): Promise<StoredGame[]> {
  const lock = Prisma.raw(file === null ? 'FOR NO KEY UPDATE' : '');
  return tx.$queryRaw`SELECT "id", "data", "owedMs",
    EXISTS (SELECT 1 FROM "Member" WHERE "unread" = true AND "gameId" = "Game"."id") AS "unread"
    FROM "Game" WHERE "id" IN (${Prisma.join(ids)}) ORDER BY "id" ${lock}`;
}

/** Locks and reads games, lets `decide` work out what to write, and commits all of it or none. */
export async function commit(store: Store, ids: string[], decide: (games: StoredGame[]) => Writes): Promise<void> {
  await store.db.$transaction(async (tx) => {
    const writes = decide(await lockAndRead(store, tx, ids));
    for (const game of writes.games) await writeIndexes(tx, game);
    await writeMoves(tx, writes);
    if (writes.outgoing.length > 0) await tx.outbox.createMany({ data: writes.outgoing });
    for (const read of writes.reads) await markRead(tx, read);
  });
}
