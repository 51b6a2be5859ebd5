import { DAY } from '../games/settings.js';
import type { Store } from './store.js';

/** Deletes finished games past their server's limit, servers that removed the bot, and people left in no game. */
export async function purge({ db }: Store, now: number, graceDays: number): Promise<void> {
  const graceEnded = now - graceDays * DAY;
  await db.server.deleteMany({ where: { removedAt: { lte: graceEnded } } });
  for (const { keepDays } of await db.server.groupBy({ by: ['keepDays'] })) {
    // A term under way needs its early weeks for its table.
    await db.$executeRaw`DELETE FROM "Game" WHERE "endedAt" <= ${now - keepDays * DAY}
      AND "guildId" IN (SELECT "id" FROM "Server" WHERE "keepDays" = ${keepDays})
      AND NOT EXISTS (SELECT 1 FROM "Club" WHERE "Club"."id" = "Game"."clubId")`;
  }
  await db.game.deleteMany({ where: { status: 'cancelled', endedAt: { lte: graceEnded } } });
  await db.$executeRaw`DELETE FROM "Person" WHERE "createdAt" <= ${graceEnded}
    AND "id" NOT IN (SELECT "userId" FROM "Member")`;
}
