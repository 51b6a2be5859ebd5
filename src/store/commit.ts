import type { Read } from '../match/play/draft.js';
import { PERSON, THREAD } from '../match/state/messages/lanes.js';
import { BOOKMARK } from './bookmarks.js';
import { WOKEN } from './clubs.js';
import { Prisma } from './generated/sqlite/client.js';
import type { NewOutboxRow } from './outbox.js';
import { insertOutgoing } from './outbox.js';
import { markRead } from './people.js';
import { listOf } from './plain-sql.js';
import type { Result } from './results.js';
import type { Store, Transaction } from './store.js';

export interface StoredGame {
  id: string;
  data: string;
  dueAt: number | null;
  owedMs: number;
  /** Whether its results are stored. */
  scored: boolean | 0 | 1 | null;
  /** Whether any member's DMs are unread, or its channel is. */
  unread: boolean | 0 | 1;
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

async function writeMoves({ sql }: Transaction, { games, events }: Writes): Promise<void> {
  const known = games.filter(({ isNew }) => !isNew);
  const states = known.map(({ id, data }) => [id, data]);
  const times = known.flatMap(({ id, dueAt }) => (dueAt === undefined ? [] : [[id, dueAt]]));
  await sql.forRows(
    states,
    (values) => Prisma.sql`UPDATE "Game" SET "data" = v.column2, "owedMs" = 0
    FROM (${values}) AS v WHERE "Game"."id" = v.column1`,
  );
  await sql.forRows(
    times,
    (values) => Prisma.sql`UPDATE "Game" SET "dueAt" = CAST(v.column2 AS DOUBLE PRECISION)
    FROM (${values}) AS v WHERE "Game"."id" = v.column1`,
  );
  await sql.forRows(
    events.map(({ gameId, seq, data }) => [gameId, seq, data]),
    (values) => Prisma.sql`INSERT INTO "Event" ("gameId", "seq", "data") ${values}`,
  );
}

async function writeIndexes({ db }: Transaction, write: GameWrite): Promise<void> {
  const { id, data, dueAt, index, joined, parted, results, redirect } = write;
  if (write.isNew && index) await db.game.createMany({ data: { id, data, dueAt, ...index } });
  else if (index) await db.game.updateMany({ where: { id }, data: index });
  if (write.wakes) await db.club.updateMany({ where: { id: write.wakes }, data: { dueAt: WOKEN } });
  if (parted.length > 0) await db.member.deleteMany({ where: { gameId: id, userId: { in: parted } } });
  if (joined.length > 0) await db.member.createMany({ data: joined.map((userId) => ({ gameId: id, userId })) });
  if (results) {
    await db.result.createMany({ data: results });
    await db.game.updateMany({ where: { id }, data: { scored: true } });
  }
  if (!redirect) return;
  await db.outbox.updateMany({
    where: { gameId: id, NOT: { lane: { startsWith: PERSON } } },
    data: {
      retryAt: 0,
      ...(redirect.moved ? { lane: redirect.channelId, attemptedAt: null, leadChannelId: null, leadId: null } : {}),
    },
  });
  if (redirect.moved) await db.board.deleteMany({ where: { gameId: id, key: { startsWith: THREAD } } });
}

/** SQLite has one writer, so being in a transaction is lock enough. PostgreSQL locks rows, in one order everywhere. */
function lockAndRead({ file }: Store, { sql }: Transaction, ids: string[]): Promise<StoredGame[]> {
  const lock = Prisma.raw(file === null ? 'FOR NO KEY UPDATE' : '');
  return sql.run(Prisma.sql`SELECT "id", "data", "dueAt", "owedMs", "scored",
    EXISTS (SELECT 1 FROM "Member" WHERE "unread" = true AND "gameId" = "Game"."id")
    OR EXISTS (SELECT 1 FROM "Board" WHERE "ownerId" = "Game"."id" AND "key" = ${BOOKMARK}) AS "unread"
    FROM "Game" WHERE "id" IN (${listOf(ids)}) ORDER BY "id" ${lock}`);
}

/** Locks and reads games, lets `decide` work out what to write, and commits all of it or none. */
export async function commit(
  store: Store,
  ids: string[],
  decide: (games: StoredGame[], tx: Transaction) => Promise<Writes>,
): Promise<void> {
  await store.transaction(async (tx) => {
    const writes = await decide(await lockAndRead(store, tx, ids), tx);
    for (const game of writes.games) await writeIndexes(tx, game);
    await writeMoves(tx, writes);
    await insertOutgoing(tx, writes.outgoing);
    for (const read of writes.reads) await markRead(tx, read);
  });
}

/** The stored text of a club or a game, which then cannot change until this transaction ends. */
export async function holdData(
  { file }: Store,
  { sql }: Transaction,
  table: 'Club' | 'Game',
  id: string,
): Promise<string | undefined> {
  const [from, lock] = [Prisma.raw(`"${table}"`), Prisma.raw(file === null ? 'FOR NO KEY UPDATE' : '')];
  return (await sql.run<{ data: string }>(Prisma.sql`SELECT "data" FROM ${from} WHERE "id" = ${id} ${lock}`))[0]?.data;
}
