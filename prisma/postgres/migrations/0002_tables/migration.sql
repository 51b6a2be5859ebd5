-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "unavailableAt" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "Lane" (
    "id" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "sentAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("id")
);
