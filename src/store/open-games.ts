import type { Store } from './store.js';

export interface OpenGame {
  id: string;
  channelId: string;
  /** Whether it mentions the person who asks. */
  theirs: boolean;
}

/** Lobbies first, then games, then lobbies that were divided into tables. */
export async function listOpenGames({ db }: Store, guildId: string, userId: string): Promise<OpenGame[]> {
  const rows = await db.game.findMany({
    where: { guildId, status: { in: ['lobby', 'running', 'tables'] } },
    orderBy: [{ status: 'asc' }, { place: 'asc' }],
    select: { id: true, place: true, members: { where: { userId }, select: { userId: true } } },
  });
  return rows.map(({ id, place, members }) => ({ id, channelId: place ?? '', theirs: members.length > 0 }));
}

/** Those that are still open, in the order given. */
export async function readOpenGames({ db }: Store, ids: string[]): Promise<{ data: string; lobbyId?: string }[]> {
  if (ids.length === 0) return [];
  const rows = await db.game.findMany({
    where: { id: { in: ids } },
    select: {
      id: true,
      data: true,
      endedAt: true,
      boards: { select: { key: true, messageId: true }, orderBy: { messageId: 'asc' } },
    },
  });
  return rows
    .filter(({ endedAt }) => endedAt === null)
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ data, boards }) => ({ data, lobbyId: boards.findLast(({ key }) => key.startsWith('lobby'))?.messageId }));
}
