import { patience } from '../match/state/limits.js';
import { A_BOOKMARK } from './bookmarks.js';
import { type Store, upTo } from './store.js';

const OPEN = { in: ['lobby', 'running', 'tables'] };

function ids(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

/** The open game in the first of these channels that has one. */
export async function gameIn({ db }: Store, channelIds: string[]): Promise<string | null> {
  const rows = await db.game.findMany({ where: { place: { in: channelIds } }, select: { id: true, place: true } });
  return channelIds.flatMap((channelId) => rows.find(({ place }) => place === channelId) ?? [])[0]?.id ?? null;
}

/** The server of a game that this person is in, or else of the last that they were in. */
export async function latestServerOf({ db }: Store, userId: string): Promise<string | null> {
  const found = await db.member.findFirst({
    where: { userId },
    orderBy: { game: { endedAt: { sort: 'desc', nulls: 'first' } } },
    select: { game: { select: { guildId: true } } },
  });
  return found?.game.guildId ?? null;
}

export async function openGamesOf({ db }: Store, userId: string): Promise<string[]> {
  const rows = await db.member.findMany({ where: { userId, game: { endedAt: null } }, select: { gameId: true } });
  return rows.map(({ gameId }) => gameId);
}

export async function allGamesOf({ db }: Store, userId: string): Promise<string[]> {
  return (await db.member.findMany({ where: { userId }, select: { gameId: true } })).map(({ gameId }) => gameId);
}

export async function openGamesIn({ db }: Store, guildId: string): Promise<string[]> {
  return ids(await db.game.findMany({ where: { guildId, status: OPEN }, select: { id: true } }));
}

export function placesIn({ db }: Store, guildId: string): Promise<{ id: string; place: string | null }[]> {
  return db.game.findMany({ where: { guildId, status: 'running' }, select: { id: true, place: true } });
}

export async function gameExists({ db }: Store, id: string): Promise<boolean> {
  return (await db.game.count({ where: { id } })) > 0;
}

export function countOpenGamesOfClub({ db }: Store, clubId: string): Promise<number> {
  return db.game.count({ where: { clubId, endedAt: null } });
}

export function countLobbiesOf({ db }: Store, hostId: string): Promise<number> {
  return db.game.count({ where: { hostId, status: 'lobby', clubId: null } });
}

/** A game waits while a choice written during downtime may still be unread, but not for ever, nor to be given time back. */
export async function dueGames({ db }: Store, shards: number[], now: number, take: number): Promise<string[]> {
  const ready = [
    { members: { none: { unread: true } }, boards: { none: A_BOOKMARK } },
    { dueAt: upTo(now - patience.unread) },
    { owedMs: { gt: 0 } },
  ];
  const where = { shard: { in: shards }, dueAt: upTo(now), OR: ready, server: { unavailableAt: null } };
  return ids(await db.game.findMany({ where, orderBy: { dueAt: 'asc' }, take, select: { id: true } }));
}

export async function postpone({ db }: Store, id: string, dueAt: number): Promise<void> {
  await db.game.updateMany({ where: { id }, data: { dueAt } });
}

export async function eventsOf({ db }: Store, gameId: string): Promise<string[]> {
  const rows = await db.event.findMany({ where: { gameId }, orderBy: { seq: 'asc' }, select: { data: true } });
  return rows.map(({ data }) => data);
}

export async function serverOfGame({ db }: Store, id: string): Promise<string | undefined> {
  return (await db.game.findUnique({ where: { id }, select: { guildId: true } }))?.guildId;
}
