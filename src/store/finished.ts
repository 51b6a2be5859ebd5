import { chunks } from '../lib/lists.js';
import type { Store } from './store.js';

export interface FinishedFilter {
  guildId: string;
  id?: string;
  clubId?: string;
  /** Only games that mention this person. */
  userId?: string;
}

/** Small enough that reading a page of the largest games holds up no click. */
const PAGE_SIZE = 20;

const newestFirst = [{ endedAt: 'desc' } as const, { id: 'asc' } as const];

async function dataOf(db: Store['db'], games: { id: string }[]): Promise<string[]> {
  const where = { id: { in: games.map(({ id }) => id) } };
  return (await db.game.findMany({ where, orderBy: newestFirst, select: { data: true } })).map(({ data }) => data);
}

/** The stored matches of games that are over, newest first. */
export async function* finishedData({ db }: Store, { userId, ...columns }: FinishedFilter): AsyncGenerator<string> {
  const where = { ...columns, status: 'over', members: userId === undefined ? undefined : { some: { userId } } };
  const found = await db.game.findMany({ where, orderBy: newestFirst, select: { id: true } });
  for (const page of chunks(found, PAGE_SIZE)) yield* await dataOf(db, page);
}

/** The stored match of each season's last finished game, newest first. */
export async function lastOfEachSeason({ db }: Store, guildId: string, take: number): Promise<string[]> {
  const where = { guildId, status: 'over', clubId: { not: null } };
  const found = await db.game.findMany({ where, orderBy: newestFirst, distinct: ['clubId'], select: { id: true } });
  return dataOf(db, found.slice(0, take));
}

/** The stored events that have these figures. None may be an event's last field. */
export async function eventsWith({ db }: Store, gameId: string, fields: Record<string, number>): Promise<string[]> {
  const AND = Object.entries(fields).map(([key, value]) => ({ data: { contains: `"${key}":${value},` } }));
  const rows = await db.event.findMany({ where: { gameId, AND }, orderBy: { seq: 'asc' }, select: { data: true } });
  return rows.map(({ data }) => data);
}

/** Most of a large game's events are moves, and reading them all would hold up clicks. */
export function eventsOfType({ db }: Store, gameId: string, types: string[]): Promise<{ seq: number; data: string }[]> {
  const where = { gameId, OR: types.map((type) => ({ data: { contains: `"type":${JSON.stringify(type)}` } })) };
  return db.event.findMany({ where, orderBy: { seq: 'asc' }, select: { seq: true, data: true } });
}
