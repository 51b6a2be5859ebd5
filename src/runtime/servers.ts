import { z } from 'zod';
import { type Language, languages } from '../lib/language.js';
import { quietSchema } from '../lib/time/quiet.js';
import { DEFAULT_KEEP_DAYS } from '../match/state/limits.js';
import { readStored, writeStored } from '../match/state/stored.js';
import { latestServerOf } from '../store/games.js';
import { findServer, type StoredServer, saveServer } from '../store/servers.js';
import type { Store } from '../store/store.js';

const settingsSchema = z.object({
  language: z.enum(languages).default('en'),
  zone: z.string().default('UTC'),
  quiet: quietSchema.nullable().default(null),
  /** The role that may open lobbies, or null for everyone. */
  hostRoleId: z.string().nullable().default(null),
  /** What the server has uploaded, by kind of game. */
  house: z.record(z.string(), z.unknown()).default({}),
});

export type ServerSettings = z.infer<typeof settingsSchema> & { keepDays: number };

export function defaultServer(): ServerSettings {
  return { ...settingsSchema.parse({}), keepDays: DEFAULT_KEEP_DAYS };
}

export function toStored({ keepDays, ...settings }: ServerSettings): StoredServer {
  return { keepDays, data: writeStored(settings) };
}

export async function serverSettings(store: Store, guildId: string): Promise<ServerSettings> {
  const stored = await findServer(store, guildId);
  if (!stored) return defaultServer();
  return { ...readStored(settingsSchema, stored.data), keepDays: stored.keepDays };
}

/** A DM belongs to no server, so it is answered in the language of the one where that person last played. */
export async function languageOf(store: Store, userId: string): Promise<Language> {
  const guildId = await latestServerOf(store, userId);
  return guildId === null ? 'en' : (await serverSettings(store, guildId)).language;
}

export async function changeServer(
  store: Store,
  guildId: string,
  change: Partial<ServerSettings>,
): Promise<ServerSettings> {
  const settings = { ...(await serverSettings(store, guildId)), ...change };
  await saveServer(store, guildId, toStored(settings));
  return settings;
}
