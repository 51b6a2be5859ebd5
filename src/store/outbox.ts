import type { Read } from '../match/play/draft.js';
import type { Board, Lane, Outbox as OutboxRow, Person } from './generated/sqlite/client.js';
import { markRead } from './people.js';
import { type Store, upTo } from './store.js';

export type { Board, OutboxRow, Person };

export type NewOutboxRow = Pick<
  OutboxRow,
  'gameId' | 'shard' | 'lane' | 'priority' | 'turn' | 'writtenAt' | 'retryAt' | 'data'
>;

export type BoardKey = Pick<Board, 'gameId' | 'key'>;

/** What a batch of deliveries leaves to be recorded. */
export interface Receipts {
  done: number[];
  shown: Board[];
  gone: BoardKey[];
  stalled: { id: number; lane: string; retryAt: number }[];
  /** Lanes that were told to wait, which is no failure. Their `untried` messages are known not to be out. */
  waiting: { lane: string; retryAt: number; untried: number[] }[];
  lanes: Lane[];
  /** Messages that take the place of one that could not be delivered. */
  added: NewOutboxRow[];
}

const A_PERSON = { startsWith: '@' };

export function isDmLane(lane: string): boolean {
  return lane.startsWith('@');
}

/** For messages that belong to no game's move, such as an answer to a DM. */
export async function addToOutbox({ db }: Store, outgoing: NewOutboxRow[], read?: Read): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.outbox.createMany({ data: outgoing });
    if (read) await markRead(tx, read);
  });
}

/** Every message, oldest first, of the most urgent lanes that are not `busy`. At most `dms` of them are people's. */
export async function nextLanes(
  { db }: Store,
  query: { shards: number[]; now: number; busy: string[]; lanes: number; dms: number },
): Promise<OutboxRow[]> {
  const shard = { in: query.shards };
  const urgent = await db.outbox.findMany({
    where: {
      shard,
      retryAt: upTo(query.now),
      lane: { notIn: query.busy, ...(query.dms > 0 ? {} : { not: A_PERSON }) },
    },
    orderBy: [{ priority: 'asc' }, { turn: 'asc' }, { id: 'asc' }],
    take: query.lanes * 2,
    select: { lane: true },
  });
  const found = [...new Set(urgent.map(({ lane }) => lane))];
  const tooMany = found.filter(isDmLane).slice(query.dms);
  const lanes = found.filter((lane) => !tooMany.includes(lane)).slice(0, query.lanes);
  if (lanes.length === 0) return [];
  const outgoing = await db.outbox.findMany({ where: { lane: { in: lanes } }, orderBy: { id: 'asc' } });
  return outgoing.toSorted((a, b) => lanes.indexOf(a.lane) - lanes.indexOf(b.lane));
}

export async function markAttempted({ db }: Store, ids: number[], attemptedAt: number): Promise<void> {
  if (ids.length > 0) await db.outbox.updateMany({ where: { id: { in: ids } }, data: { attemptedAt } });
}

export async function findBoards({ db }: Store, keys: BoardKey[]): Promise<Board[]> {
  if (keys.length === 0) return [];
  const where = { gameId: { in: keys.map(({ gameId }) => gameId) }, key: { in: keys.map(({ key }) => key) } };
  return db.board.findMany({ where });
}

export async function lastInLane({ db }: Store, id: string): Promise<string | undefined> {
  return (await db.lane.findUnique({ where: { id } }))?.messageId;
}

export async function holdLane({ db }: Store, lane: string, retryAt: number): Promise<void> {
  await db.outbox.updateMany({ where: { lane }, data: { retryAt } });
}

/** The channels' and threads' lanes that are resting after a failure. */
export async function stalledLanes({ db }: Store, shards: number[], now: number): Promise<string[]> {
  const where = { shard: { in: shards }, failures: { gt: 0 }, retryAt: { gt: now }, lane: { not: A_PERSON } };
  return (await db.outbox.findMany({ where, select: { lane: true } })).map(({ lane }) => lane);
}

export async function recordReceipts({ db }: Store, receipts: Receipts): Promise<void> {
  const { done, shown, gone, stalled, waiting, lanes, added } = receipts;
  await db.$transaction(async (tx) => {
    if (added.length > 0) await tx.outbox.createMany({ data: added });
    if (lanes.length > 0) {
      await tx.lane.deleteMany({ where: { id: { in: lanes.map(({ id }) => id) } } });
      await tx.lane.createMany({ data: lanes });
    }
    const replaced = [...shown, ...gone].map(({ gameId, key }) => ({ gameId, key }));
    if (replaced.length > 0) await tx.board.deleteMany({ where: { OR: replaced } });
    if (shown.length > 0) {
      // A game can be purged while its last message is on the way.
      const games = await tx.game.findMany({
        where: { id: { in: shown.map(({ gameId }) => gameId) } },
        select: { id: true },
      });
      await tx.board.createMany({ data: shown.filter(({ gameId }) => games.some(({ id }) => id === gameId)) });
    }
    if (done.length > 0) await tx.outbox.deleteMany({ where: { id: { in: done } } });
    for (const { lane, retryAt } of [...stalled, ...waiting])
      await tx.outbox.updateMany({ where: { lane }, data: { retryAt } });
    const [failed, untried] = [stalled.map(({ id }) => id), waiting.flatMap((each) => each.untried)];
    if (failed.length > 0)
      await tx.outbox.updateMany({ where: { id: { in: failed } }, data: { failures: { increment: 1 } } });
    if (untried.length > 0) await tx.outbox.updateMany({ where: { id: { in: untried } }, data: { attemptedAt: null } });
  });
}

export function countOutbox({ db }: Store, readyAt: number): Promise<number> {
  return db.outbox.count({ where: { retryAt: upTo(readyAt) } });
}

export function unsentOfGame({ db }: Store, gameId: string): Promise<OutboxRow[]> {
  return db.outbox.findMany({ where: { gameId } });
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
