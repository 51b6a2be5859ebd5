import type { Club } from './generated/sqlite/client.js';
import type { NewOutboxRow } from './outbox.js';
import { type Store, upTo } from './store.js';

/** The due time of a club whose game has changed. It stands until a step clears it, before looking at the game. */
export const WOKEN = 0;

export interface ClubWrite {
  /** Null deletes the club. */
  row: Pick<Club, 'data' | 'dueAt' | 'channelId'> | null;
  outgoing: NewOutboxRow[];
}

export async function createClub({ db }: Store, club: Club, outgoing: NewOutboxRow[]): Promise<void> {
  await db.$transaction([db.club.createMany({ data: club }), db.outbox.createMany({ data: outgoing })]);
}

/** Locks the club, and commits what `decide` makes of it. Returns false if there is no such club. */
export function commitClub({ db }: Store, id: string, decide: (data: string) => ClubWrite): Promise<boolean> {
  return db.$transaction(async (tx) => {
    const [locked] = await tx.club.updateManyAndReturn({
      where: { id },
      data: { id },
      select: { data: true, dueAt: true },
    });
    if (!locked) return false;
    const { row, outgoing } = decide(locked.data);
    if (row && locked.dueAt === WOKEN) row.dueAt = WOKEN;
    await (row ? tx.club.updateMany({ where: { id }, data: row }) : tx.club.deleteMany({ where: { id } }));
    await tx.outbox.createMany({ data: outgoing });
    return true;
  });
}

export function findClub({ db }: Store, id: string): Promise<Club | null> {
  return db.club.findUnique({ where: { id } });
}

export function clubIn({ db }: Store, channelIds: string[]): Promise<Club | null> {
  return db.club.findFirst({ where: { channelId: { in: channelIds } } });
}

export function clubsOf({ db }: Store, guildId: string): Promise<Club[]> {
  return db.club.findMany({ where: { guildId } });
}

/** A scan, which is fine for something as rare as a privacy request. */
export function clubsMentioning({ db }: Store, userId: string): Promise<Club[]> {
  return db.club.findMany({ where: { data: { contains: `"${userId}"` } } });
}

export async function dueClubs({ db }: Store, shards: number[], now: number): Promise<string[]> {
  const where = { shard: { in: shards }, dueAt: upTo(now), server: { unavailableAt: null } };
  const due = await db.club.findMany({ where, orderBy: { dueAt: 'asc' }, take: 20, select: { id: true } });
  return due.map(({ id }) => id);
}

export async function postponeClub({ db }: Store, id: string, dueAt: number): Promise<void> {
  await db.club.updateMany({ where: { id }, data: { dueAt } });
}
