-- AlterTable
ALTER TABLE "Board" DROP CONSTRAINT "Board_pkey",
ADD COLUMN     "ownerId" TEXT;
UPDATE "Board" SET "ownerId" = "gameId";
ALTER TABLE "Board" ALTER COLUMN "ownerId" SET NOT NULL,
ALTER COLUMN "gameId" DROP NOT NULL,
ADD CONSTRAINT "Board_pkey" PRIMARY KEY ("ownerId", "key");

-- AlterTable
ALTER TABLE "Letter" ADD COLUMN     "leadChannelId" TEXT,
ADD COLUMN     "leadId" TEXT;

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "userId" TEXT,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Erasure_userId_idx" ON "Erasure"("userId");

-- CreateIndex
CREATE INDEX "Board_gameId_idx" ON "Board"("gameId");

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
