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

/** The stored matches of games that are over, newest first. */
export async function* finishedData({ db }: Store, { userId, ...columns }: FinishedFilter): AsyncGenerator<string> {
  const where = { ...columns, status: 'over', members: userId === undefined ? undefined : { some: { userId } } };
  const found = await db.game.findMany({ where, orderBy: [{ endedAt: 'desc' }, { id: 'asc' }], select: { id: true } });
  for (let start = 0; start < found.length; start += PAGE_SIZE) {
    const rows = await db.game.findMany({
      where: { id: { in: found.slice(start, start + PAGE_SIZE).map(({ id }) => id) } },
      orderBy: [{ endedAt: 'desc' }, { id: 'asc' }],
      select: { data: true },
    });
    yield* rows.map(({ data }) => data);
  }
}

/** The stored match of each season's last finished game, newest first. */
export async function lastOfEachSeason({ db }: Store, guildId: string, take: number): Promise<string[]> {
  const newestFirst = { endedAt: 'desc' } as const;
  const where = { guildId, status: 'over', clubId: { not: null } };
  const found = await db.game.findMany({ where, orderBy: newestFirst, distinct: ['clubId'], select: { id: true } });
  const rows = await db.game.findMany({
    where: { id: { in: found.slice(0, take).map(({ id }) => id) } },
    orderBy: newestFirst,
    select: { data: true },
  });
  return rows.map(({ data }) => data);
}

/** Most of a large game's events are moves, and reading them all would hold up clicks. */
export async function eventsOfType({ db }: Store, gameId: string, types: string[]): Promise<string[]> {
  const where = { gameId, OR: types.map((type) => ({ data: { contains: `"type":${JSON.stringify(type)}` } })) };
  return (await db.event.findMany({ where, orderBy: { seq: 'asc' }, select: { data: true } })).map(({ data }) => data);
}
