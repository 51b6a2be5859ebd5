-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "unavailableAt" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "Lane" (
    "id" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "sentAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("id")
);

-- Finished games fall due once, so that the panels they left standing lose their buttons.
UPDATE "Game" SET "dueAt" = "endedAt" WHERE "status" = 'over';
