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
