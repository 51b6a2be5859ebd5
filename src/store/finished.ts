import type { Store } from './store.js';

export async function lastFinishedIn({ db }: Store, guildId: string): Promise<string | null> {
  const where = { guildId, status: 'over' };
  return (await db.game.findFirst({ where, orderBy: { endedAt: 'desc' }, select: { id: true } }))?.id ?? null;
}
