-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "scored" BOOLEAN;

-- AlterTable
ALTER TABLE "Letter" ADD COLUMN     "clubId" TEXT;

-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "unavailableAt" DOUBLE PRECISION,
ADD COLUMN     "welcomedAt" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Shard" ADD COLUMN     "welcomesFrom" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "Subscription" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "pingedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "lobbyId" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Subscription_pkey" PRIMARY KEY ("guildId","kind","userId")
);

-- CreateTable
CREATE TABLE "Result" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "endedAt" DOUBLE PRECISION NOT NULL,
    "name" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "won" BOOLEAN NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Lane" (
    "id" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "sentAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClubBoard" (
    "clubId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,

    CONSTRAINT "ClubBoard_pkey" PRIMARY KEY ("clubId","key")
);

-- CreateIndex
CREATE INDEX "Subscription_userId_idx" ON "Subscription"("userId");

-- CreateIndex
CREATE INDEX "Result_guildId_userId_endedAt_ranked_points_won_idx" ON "Result"("guildId", "userId", "endedAt", "ranked", "points", "won");

-- CreateIndex
CREATE INDEX "ClubBoard_messageId_idx" ON "ClubBoard"("messageId");

-- CreateIndex
CREATE INDEX "Board_key_idx" ON "Board"("key");

-- CreateIndex
CREATE INDEX "Game_status_scored_guildId_endedAt_idx" ON "Game"("status", "scored", "guildId", "endedAt");

-- AddForeignKey
ALTER TABLE "Subscription" ADD CONSTRAINT "Subscription_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_gameId_userId_fkey" FOREIGN KEY ("gameId", "userId") REFERENCES "Member"("gameId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
