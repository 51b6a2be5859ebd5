-- AlterTable
ALTER TABLE "Server" ADD COLUMN "unavailableAt" REAL;

-- CreateTable
CREATE TABLE "Lane" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "messageId" TEXT NOT NULL,
    "sentAt" REAL NOT NULL
);
