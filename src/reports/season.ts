import type { Card } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import type { Finished } from '../match/state/match.js';
import { wasPlayedOut } from '../match/state/results.js';
import { finishedData } from '../store/finished.js';
import type { Store } from '../store/store.js';
import { finishedGame } from './finished.js';
import { inWorker } from './worker/run.js';

export interface Season {
  /** Those played to their end, oldest first. */
  games: Finished[];
  /** All of its matches as text, newest first, which costs next to nothing to hand to the worker. */
  stored: string[];
}

async function storedSeason(store: Store, guildId: string, clubId: string): Promise<string[]> {
  const stored: string[] = [];
  for await (const data of finishedData(store, { guildId, clubId })) stored.push(data);
  return stored;
}

/** Null until one of its games has been played to the end. */
export async function seasonOf(store: Store, guildId: string, clubId: string): Promise<Season | null> {
  const stored = await storedSeason(store, guildId, clubId);
  const games: Finished[] = [];
  for (const data of stored) {
    const match = await finishedGame(data);
    if (wasPlayedOut(match)) games.unshift(match);
  }
  return games.length > 0 ? { games, stored } : null;
}

/** One message, or null if nothing has been scored. A `readerId` is shown their own row however far down it is. */
export async function seasonCard(
  store: Store,
  guildId: string,
  clubId: string,
  language: Language,
  readerId?: string,
): Promise<Card | null> {
  const stored = await storedSeason(store, guildId, clubId);
  return stored.length > 0 ? inWorker('seasonTable', stored, language, readerId) : null;
}
