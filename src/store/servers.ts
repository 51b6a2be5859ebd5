import type { Store } from './store.js';

export interface StoredServer {
  data: string;
  keepDays: number;
}

export function findServer({ db }: Store, id: string): Promise<StoredServer | null> {
  return db.server.findUnique({ where: { id }, select: { data: true, keepDays: true } });
}

export async function saveServer({ db }: Store, id: string, server: StoredServer): Promise<void> {
  await db.server.upsert({ where: { id }, update: server, create: { id, ...server } });
}

export async function ensureServer({ db }: Store, id: string, server: StoredServer): Promise<void> {
  await db.server.upsert({ where: { id }, update: { removedAt: null }, create: { id, ...server } });
}

export function listServers({
  db,
}: Store): Promise<{ id: string; removedAt: number | null; unavailableAt: number | null }[]> {
  return db.server.findMany({ select: { id: true, removedAt: true, unavailableAt: true } });
}

export async function setRemoved({ db }: Store, id: string, removedAt: number | null): Promise<void> {
  await db.server.updateMany({ where: { id }, data: { removedAt } });
}
