import type { Read } from '../match/play/draft.js';
import { LEFT_BEHIND } from '../match/state/outgoing.js';
import { WOKEN } from './clubs.js';
import { Prisma } from './generated/sqlite/client.js';
import type { NewOutboxRow } from './outbox.js';
import { insertOutgoing } from './outbox.js';
import { markRead } from './people.js';
import type { Result } from './results.js';
import { forRows } from './rows.js';
import type { Store, Transaction } from './store.js';

export interface StoredGame {
  id: string;
  data: string;
  dueAt: number | null;
  owedMs: number;
  /** Whether its results are stored. */
  scored: boolean | null;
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
  /** These two are given only when they have changed, which spares their indexes a write. */
  dueAt?: number | null;
  index?: GameIndex;
  /** The club that must look at this game now. */
  wakes?: string;
  joined: string[];
  parted: string[];
  /** Given once, when it is over. */
  results?: Result[];
  /** The game's unsent channel messages are to go to this channel, now. */
  redirect?: { channelId: string; moved: boolean };
}

export interface Writes {
  games: GameWrite[];
  events: { gameId: string; seq: number; data: string }[];
  outgoing: NewOutboxRow[];
  reads: Read[];
}

/** A query costs Prisma far more than it costs the database, so what every move writes goes in one statement each. */
async function writeMoves(tx: Transaction, { games, events }: Writes): Promise<void> {
  const known = games.filter(({ isNew }) => !isNew);
  const states = known.map(({ id, data }) => [id, data]);
  const times = known.flatMap(({ id, dueAt }) => (dueAt === undefined ? [] : [[id, dueAt]]));
  await forRows(
    states,
    (values) => tx.$executeRaw`UPDATE "Game" SET "data" = v.column2, "owedMs" = 0
    FROM (${values}) AS v WHERE "Game"."id" = v.column1`,
  );
  await forRows(
    times,
    (values) => tx.$executeRaw`UPDATE "Game" SET "dueAt" = CAST(v.column2 AS DOUBLE PRECISION)
    FROM (${values}) AS v WHERE "Game"."id" = v.column1`,
  );
  await forRows(
    events.map(({ gameId, seq, data }) => [gameId, seq, data]),
    (values) => tx.$executeRaw`INSERT INTO "Event" ("gameId", "seq", "data") ${values}`,
  );
}

async function writeIndexes(tx: Transaction, write: GameWrite): Promise<void> {
  const { id, data, dueAt, index, joined, parted, results, redirect } = write;
  if (write.isNew && index) await tx.game.createMany({ data: { id, data, dueAt, ...index } });
  else if (index) await tx.game.updateMany({ where: { id }, data: index });
  if (write.wakes) await tx.club.updateMany({ where: { id: write.wakes }, data: { dueAt: WOKEN } });
  if (parted.length > 0) await tx.member.deleteMany({ where: { gameId: id, userId: { in: parted } } });
  if (joined.length > 0) await tx.member.createMany({ data: joined.map((userId) => ({ gameId: id, userId })) });
  if (results) {
    await tx.result.createMany({ data: results });
    await tx.game.updateMany({ where: { id }, data: { scored: true } });
  }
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
  return tx.$queryRaw`SELECT "id", "data", "dueAt", "owedMs", "scored",
    EXISTS (SELECT 1 FROM "Member" WHERE "unread" = true AND "gameId" = "Game"."id") AS "unread"
    FROM "Game" WHERE "id" IN (${Prisma.join(ids)}) ORDER BY "id" ${lock}`;
}

/** Locks and reads games, lets `decide` work out what to write, and commits all of it or none. */
export async function commit(store: Store, ids: string[], decide: (games: StoredGame[]) => Writes): Promise<void> {
  await store.db.$transaction(async (tx) => {
    const writes = decide(await lockAndRead(store, tx, ids));
    for (const game of writes.games) await writeIndexes(tx, game);
    await writeMoves(tx, writes);
    await insertOutgoing(tx, writes.outgoing);
    for (const read of writes.reads) await markRead(tx, read);
  });
}
