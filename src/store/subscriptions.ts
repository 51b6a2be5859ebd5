import type { Subscription } from './generated/sqlite/client.js';
import { type Store, upTo } from './store.js';

export type SubscriptionKey = Pick<Subscription, 'guildId' | 'kind' | 'userId'>;

/** One lobby's pings. Whoever was last pinged in its server after `restedBy` is left alone. */
export interface Call {
  guildId: string;
  kind: string;
  lobbyId: string;
  restedBy: number;
}

/** A rest is for a person in a server, so it carries over to a game that they add. */
export async function subscribe({ db }: Store, key: SubscriptionKey): Promise<void> {
  const { guildId, kind, userId } = key;
  await db.$executeRaw`INSERT INTO "Subscription" ("guildId", "kind", "userId", "pingedAt")
    SELECT ${guildId}, ${kind}, ${userId}, coalesce(max("pingedAt"), 0) FROM "Subscription"
    WHERE "userId" = ${userId} AND "guildId" = ${guildId} ON CONFLICT DO NOTHING`;
}

export async function unsubscribe(
  { db }: Store,
  where: Omit<SubscriptionKey, 'kind'> & { kind?: string },
): Promise<void> {
  await db.subscription.deleteMany({ where });
}

export function subscriptionsOf({ db }: Store, userId: string): Promise<Subscription[]> {
  return db.subscription.findMany({ where: { userId }, orderBy: [{ guildId: 'asc' }, { kind: 'asc' }] });
}

export async function hasSubscribers({ db }: Store, guildId: string, kind: string): Promise<boolean> {
  return (await db.subscription.findFirst({ where: { guildId, kind }, select: { userId: true } })) !== null;
}

/** Those yet to be considered for this lobby, the longest unpinged first, until `most` have been. */
export async function candidatesFor({ db }: Store, call: Call, most: number): Promise<string[]> {
  const { guildId, kind, lobbyId, restedBy } = call;
  const considered = await db.subscription.count({ where: { guildId, kind, lobbyId } });
  const rows = await db.subscription.findMany({
    where: { guildId, kind, lobbyId: { not: lobbyId }, pingedAt: upTo(restedBy) },
    orderBy: [{ pingedAt: 'asc' }, { userId: 'asc' }],
    take: Math.max(0, most - considered),
  });
  return rows.map(({ userId }) => userId);
}

/** With `pingedAt` they are chosen, and without it passed over. It does nothing if another lobby has just chosen them. */
export async function consider({ db }: Store, call: Call, userId: string, pingedAt?: number): Promise<void> {
  const { guildId, lobbyId, restedBy } = call;
  await db.subscription.updateMany({
    where: { guildId, userId, pingedAt: upTo(restedBy) },
    data: { lobbyId, pingedAt },
  });
}

export async function chosenFor({ db }: Store, { restedBy, ...lobby }: Call): Promise<string[]> {
  const where = { ...lobby, NOT: { pingedAt: upTo(restedBy) } };
  return (await db.subscription.findMany({ where, orderBy: { userId: 'asc' } })).map(({ userId }) => userId);
}
