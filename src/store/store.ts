import type { Failure } from '../lib/failure.js';
import type { Prisma, PrismaClient } from './generated/sqlite/client.js';
import type { PlainSql } from './plain-sql.js';

export interface Store {
  db: PrismaClient;
  /** The database's file, when it is SQLite. */
  file: string | null;
  /** Settles if this process's claim on its shards lapses, after which it must stop. */
  lost: Promise<Failure>;
  /** Commits all that `work` does, or none of it. */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Gets what has been deleted off the disk, on SQLite. False means that another connection was in the way. */
  scrub(): Promise<boolean>;
  close(): Promise<void>;
}

export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

export interface Transaction {
  db: Prisma.TransactionClient;
  sql: PlainSql;
}

/** Far above Prisma's defaults, which fail a transaction that has merely waited out a burst. */
export const transactionOptions = { maxWait: 60_000, timeout: 60_000 };

export function isUniqueViolation(error: unknown): boolean {
  if (!(error instanceof Error) || !('code' in error)) return false;
  return error.code === 'P2002' || (error.code === 'P2010' && /unique/i.test(error.message));
}

/**
 * Prisma 7 takes a large whole number for a BigInt, which it will not bind to a Float column, so it would compile the
 * query afresh for each new time. With a microsecond added, the queries that poll are compiled once.
 */
export function upTo(time: number): { lte: number } {
  return { lte: time + 0.001 };
}
