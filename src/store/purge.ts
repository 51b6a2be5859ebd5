import { DAY } from '../lib/time/units.js';
import type { Store } from './store.js';

/** Deletes finished games past their server's limit, servers that removed the bot, and people left in no game. */
export async function purge({ db }: Store, now: number, graceDays: number): Promise<void> {
  const graceEnded = now - graceDays * DAY;
  await db.server.deleteMany({ where: { removedAt: { lte: graceEnded } } });
  for (const { keepDays } of await db.server.groupBy({ by: ['keepDays'] })) {
    const limit = now - keepDays * DAY;
    // A season goes whole, when its last game does: without its early weeks its table could name another winner.
    await db.$executeRaw`DELETE FROM "Game" WHERE "status" = 'over' AND "endedAt" <= ${limit}
      AND "guildId" IN (SELECT "id" FROM "Server" WHERE "keepDays" = ${keepDays})
      AND NOT EXISTS (SELECT 1 FROM "Club" WHERE "Club"."id" = "Game"."clubId")
      AND NOT EXISTS (SELECT 1 FROM "Game" AS later WHERE later."clubId" = "Game"."clubId" AND later."endedAt" > ${limit})`;
  }
  // Going server by server uses an index, where going by age alone would read every game that is being kept.
  await db.$executeRaw`DELETE FROM "Game" WHERE "status" IN ('cancelled', 'tables-over') AND "endedAt" <= ${graceEnded}
    AND "guildId" IN (SELECT "id" FROM "Server")`;
  await db.$executeRaw`DELETE FROM "Board" WHERE "gameId" IS NULL AND "ownerId" NOT IN (SELECT "id" FROM "Club")
    AND "channelId" NOT IN (SELECT "lane" FROM "Letter")`;
  await db.$executeRaw`DELETE FROM "Lane" WHERE "sentAt" <= ${now - DAY} AND "id" NOT IN (SELECT "lane" FROM "Letter")`;
  await db.$executeRaw`DELETE FROM "Person" WHERE "createdAt" <= ${graceEnded}
    AND "id" NOT IN (SELECT "userId" FROM "Member")`;
}
