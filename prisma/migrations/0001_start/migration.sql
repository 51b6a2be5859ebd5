-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL,
    "keepDays" INTEGER NOT NULL,
    "removedAt" REAL
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "shard" INTEGER NOT NULL,
    "dueAt" REAL NOT NULL,
    "data" TEXT NOT NULL,
    CONSTRAINT "Club_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "place" TEXT,
    "hostId" TEXT,
    "clubId" TEXT,
    "shard" INTEGER NOT NULL,
    "dueAt" REAL,
    "endedAt" REAL,
    "owedMs" REAL NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL,
    CONSTRAINT "Game_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Member" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "unread" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Member_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "gameId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seq"),
    CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Letter" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT,
    "shard" INTEGER NOT NULL,
    "lane" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "writtenAt" REAL NOT NULL,
    "attemptedAt" REAL,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "retryAt" REAL NOT NULL DEFAULT 0,
    CONSTRAINT "Letter_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Board" (
    "gameId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "key"),
    CONSTRAINT "Board_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "createdAt" REAL NOT NULL,
    "dmChannelId" TEXT,
    "readUpTo" TEXT,
    "reminders" BOOLEAN NOT NULL DEFAULT true
);

-- CreateTable
CREATE TABLE "Shard" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "count" INTEGER NOT NULL,
    "aliveAt" REAL NOT NULL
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
