import type { Language } from '../lib/language.js';
import { defaultServer, type ServerSettings, serverSchema } from '../match/state/server.js';
import { readStored, writeStored } from '../match/state/stored.js';
import { latestServerOf } from '../store/games.js';
import { findServer, type StoredServer, saveServer } from '../store/servers.js';
import type { Store } from '../store/store.js';

export function toStored({ keepDays, ...settings }: ServerSettings): StoredServer {
  return { keepDays, data: writeStored(settings) };
}

export async function serverSettings(store: Store, guildId: string): Promise<ServerSettings> {
  const stored = await findServer(store, guildId);
  if (!stored) return defaultServer();
  return { ...readStored(serverSchema, stored.data), keepDays: stored.keepDays };
}

/** A DM belongs to no server, so it is answered in the language of the one where that person last played. */
export async function languageOf(store: Store, userId: string): Promise<Language> {
  const guildId = await latestServerOf(store, userId);
  return guildId === null ? 'en' : (await serverSettings(store, guildId)).language;
}

export async function changeServer(store: Store, id: string, change: Partial<ServerSettings>): Promise<ServerSettings> {
  const settings = { ...(await serverSettings(store, id)), ...change };
  await saveServer(store, id, toStored(settings));
  return settings;
}
