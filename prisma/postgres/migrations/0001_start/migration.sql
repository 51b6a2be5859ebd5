-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "keepDays" INTEGER NOT NULL,
    "removedAt" DOUBLE PRECISION,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "shard" INTEGER NOT NULL,
    "dueAt" DOUBLE PRECISION NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "place" TEXT,
    "hostId" TEXT,
    "clubId" TEXT,
    "shard" INTEGER NOT NULL,
    "dueAt" DOUBLE PRECISION,
    "endedAt" DOUBLE PRECISION,
    "owedMs" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "unread" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Event" (
    "gameId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("gameId","seq")
);

-- CreateTable
CREATE TABLE "Letter" (
    "id" BIGSERIAL NOT NULL,
    "gameId" TEXT,
    "shard" INTEGER NOT NULL,
    "lane" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "writtenAt" DOUBLE PRECISION NOT NULL,
    "attemptedAt" DOUBLE PRECISION,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "retryAt" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Letter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Board" (
    "gameId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("gameId","key")
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "dmChannelId" TEXT,
    "readUpTo" TEXT,
    "reminders" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Shard" (
    "id" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,
    "aliveAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Shard_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Club_channelId_key" ON "Club"("channelId");

-- CreateIndex
CREATE INDEX "Club_shard_dueAt_idx" ON "Club"("shard", "dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Game_place_key" ON "Game"("place");

-- CreateIndex
CREATE INDEX "Game_shard_dueAt_idx" ON "Game"("shard", "dueAt");

-- CreateIndex
CREATE INDEX "Game_guildId_status_endedAt_idx" ON "Game"("guildId", "status", "endedAt");

-- CreateIndex
CREATE INDEX "Game_hostId_status_idx" ON "Game"("hostId", "status");

-- CreateIndex
CREATE INDEX "Game_clubId_idx" ON "Game"("clubId");

-- CreateIndex
CREATE INDEX "Game_endedAt_idx" ON "Game"("endedAt");

-- CreateIndex
CREATE INDEX "Member_userId_unread_idx" ON "Member"("userId", "unread");

-- CreateIndex
CREATE INDEX "Member_unread_gameId_idx" ON "Member"("unread", "gameId");

-- CreateIndex
CREATE INDEX "Letter_shard_priority_turn_id_idx" ON "Letter"("shard", "priority", "turn", "id");

-- CreateIndex
CREATE INDEX "Letter_lane_idx" ON "Letter"("lane");

-- CreateIndex
CREATE INDEX "Letter_gameId_idx" ON "Letter"("gameId");

-- CreateIndex
CREATE INDEX "Board_messageId_idx" ON "Board"("messageId");

-- AddForeignKey
ALTER TABLE "Club" ADD CONSTRAINT "Club_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Letter" ADD CONSTRAINT "Letter_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Board" ADD CONSTRAINT "Board_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
