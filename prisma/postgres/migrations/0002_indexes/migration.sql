-- DropIndex
DROP INDEX "Game_guildId_status_idx";

-- DropIndex
DROP INDEX "Member_unread_idx";

-- DropIndex
DROP INDEX "Member_userId_idx";

-- CreateIndex
CREATE INDEX "Game_guildId_status_endedAt_idx" ON "Game"("guildId", "status", "endedAt");

-- CreateIndex
CREATE INDEX "Member_userId_unread_idx" ON "Member"("userId", "unread");

-- CreateIndex
CREATE INDEX "Member_unread_gameId_idx" ON "Member"("unread", "gameId");
