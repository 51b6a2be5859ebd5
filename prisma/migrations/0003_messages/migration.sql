-- AlterTable
ALTER TABLE "Letter" ADD COLUMN "leadChannelId" TEXT;
ALTER TABLE "Letter" ADD COLUMN "leadId" TEXT;

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "at" REAL NOT NULL,
    "userId" TEXT
);

-- CreateIndex
CREATE INDEX "Erasure_userId_idx" ON "Erasure"("userId");
