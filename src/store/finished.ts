import { chunks } from '../lib/lists.js';
import type { Store } from './store.js';

export interface FinishedFilter {
  guildId: string;
  id?: string;
  clubId?: string;
  /** Only games that mention this person. */
  userId?: string;
  /** Only recent games that hold one of these ids, such as a channel's. */
  naming?: string[];
}

/** Small enough that reading a page of the largest games holds up no click. */
const PAGE_SIZE = 20;

/** Looking inside games is slow, so it stops after this many. */
const RECENT = 300;

const newestFirst = [{ endedAt: 'desc' } as const, { id: 'asc' } as const];

/** Those of the newest `games` that hold one of the `ids`. */
async function thoseNaming(db: Store['db'], games: { id: string }[], ids: string[]): Promise<{ id: string }[]> {
  const OR = ids.map((id) => ({ data: { contains: `"${id}"` } }));
  const where = { id: { in: games.slice(0, RECENT).map(({ id }) => id) }, OR };
  return db.game.findMany({ where, orderBy: newestFirst, select: { id: true } });
}

async function dataOf(db: Store['db'], games: { id: string }[]): Promise<string[]> {
  const where = { id: { in: games.map(({ id }) => id) } };
  return (await db.game.findMany({ where, orderBy: newestFirst, select: { data: true } })).map(({ data }) => data);
}

/** The stored matches of games that are over, newest first. */
export async function* finishedData(
  { db }: Store,
  { userId, naming, ...columns }: FinishedFilter,
): AsyncGenerator<string> {
  const where = { ...columns, status: 'over', members: userId === undefined ? undefined : { some: { userId } } };
  const found = await db.game.findMany({ where, orderBy: newestFirst, select: { id: true } });
  for (const page of chunks(naming ? await thoseNaming(db, found, naming) : found, PAGE_SIZE))
    yield* await dataOf(db, page);
}

export interface RunningFilter {
  guildId: string;
  id?: string;
  clubId?: string | { not: null };
  place?: string;
}

/** The stored matches of running games of these kinds. */
export async function* runningData({ db }: Store, filter: RunningFilter, kinds: string[]): AsyncGenerator<string> {
  const where = { ...filter, status: 'running', kind: { in: kinds } };
  const found = await db.game.findMany({ where, orderBy: { id: 'asc' }, select: { id: true } });
  for (const page of chunks(found, PAGE_SIZE)) yield* await dataOf(db, page);
}

/** The ids of the lobbies in a channel that were divided into tables. */
export async function overviewsIn({ db }: Store, guildId: string, channelId: string): Promise<string[]> {
  const where = { guildId, status: { in: ['tables', 'tables-over'] }, data: { contains: `"${channelId}"` } };
  const rows = await db.game.findMany({ where, orderBy: newestFirst, take: RECENT, select: { id: true, data: true } });
  // An overview names its tables' threads too.
  return rows.filter(({ data }) => JSON.parse(data).channelId === channelId).map(({ id }) => id);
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
