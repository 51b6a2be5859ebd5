import { DAY } from '../games/settings.js';
import type { Store } from './store.js';

/** Deletes finished games past their server's limit, servers that removed the bot, and people left in no game. */
export async function purge({ db }: Store, now: number, graceDays: number): Promise<void> {
  const graceEnded = now - graceDays * DAY;
  await db.server.deleteMany({ where: { removedAt: { lte: graceEnded } } });
  for (const { keepDays } of await db.server.groupBy({ by: ['keepDays'] })) {
    await db.game.deleteMany({ where: { endedAt: { lte: now - keepDays * DAY }, server: { keepDays } } });
  }
  await db.game.deleteMany({ where: { status: 'cancelled', endedAt: { lte: graceEnded } } });
  await db.$executeRaw`DELETE FROM "Person" WHERE "createdAt" <= ${graceEnded}
    AND "id" NOT IN (SELECT "userId" FROM "Member")`;
}
