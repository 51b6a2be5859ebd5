-- AlterTable
ALTER TABLE "Server" ADD COLUMN "unavailableAt" REAL;

-- CreateTable
CREATE TABLE "Lane" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "messageId" TEXT NOT NULL,
    "sentAt" REAL NOT NULL
);

-- Finished games fall due once, so that the panels they left standing lose their buttons.
UPDATE "Game" SET "dueAt" = "endedAt" WHERE "status" = 'over';
