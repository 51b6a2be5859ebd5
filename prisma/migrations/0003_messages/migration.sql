-- AlterTable
ALTER TABLE "Letter" ADD COLUMN "leadChannelId" TEXT;
ALTER TABLE "Letter" ADD COLUMN "leadId" TEXT;

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "at" REAL NOT NULL,
    "userId" TEXT
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Board" (
    "ownerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "gameId" TEXT,

    PRIMARY KEY ("ownerId", "key"),
    CONSTRAINT "Board_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Board" ("ownerId", "channelId", "gameId", "key", "messageId") SELECT "gameId", "channelId", "gameId", "key", "messageId" FROM "Board";
DROP TABLE "Board";
ALTER TABLE "new_Board" RENAME TO "Board";
CREATE INDEX "Board_gameId_idx" ON "Board"("gameId");
CREATE INDEX "Board_messageId_idx" ON "Board"("messageId");
CREATE INDEX "Board_key_idx" ON "Board"("key");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Erasure_userId_idx" ON "Erasure"("userId");

-- A club's boards join the games'.
INSERT INTO "Board" ("ownerId", "key", "channelId", "messageId") SELECT "clubId", "key", "channelId", "messageId" FROM "ClubBoard";
DROP TABLE "ClubBoard";

-- A question that was asked in the channel, because its reader's DMs were closed, now has the key of the DM.
UPDATE "Board" SET "key" = coalesce((
    SELECT '@' || "userId" || substr("key", 6) FROM "Member" JOIN "Game" ON "Game"."id" = "Member"."gameId"
    WHERE "Game"."id" = "Board"."gameId" AND (
        "Game"."data" LIKE '%"@' || "userId" || substr("key", 6) || '"%' OR EXISTS (
            SELECT 1 FROM "Letter" WHERE "lane" = '@' || "userId" AND "Letter"."data" LIKE '%"' || "key" || '"%'))
), "key") WHERE "key" LIKE 'reply.%';

-- Each club looks through its channel for cards that format 1 lost track of, and then redraws its own.
INSERT INTO "Letter" ("clubId", "shard", "lane", "priority", "turn", "writtenAt", "data")
SELECT "id", "shard", "channelId", 0, 0, coalesce((SELECT max("aliveAt") FROM "Shard"), 0),
    '{"version":3,"marker":"' || "id" || '","message":{"task":"adopt-cards","to":{"channelId":"' || "channelId" || '"}}}'
FROM "Club";
UPDATE "Club" SET "dueAt" = 0;

-- A finished game that could not be scored is tried again.
UPDATE "Game" SET "scored" = NULL WHERE "scored" = false;
