import { cleanName } from '../lib/text.js';
import type { Draft } from '../match/play/draft.js';
import { randomKey } from '../match/state/ids.js';
import { limits } from '../match/state/limits.js';
import type { Match, Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { words } from '../match/words/index.js';
import { countLobbiesOf, gameIn, openGamesIn } from '../store/games.js';
import { ensureServer } from '../store/servers.js';
import { isUniqueViolation } from '../store/store.js';
import type { Runtime } from './runtime.js';
import { type ServerSettings, toStored } from './servers.js';

export type Venue = Pick<Match, 'guildId' | 'guildName' | 'channelId' | 'threads'>;

export interface Opening {
  kind: string;
  venue: Venue;
  server: ServerSettings;
  host: Person | null;
  /** A fixed id makes opening safe to repeat: the second time finds the first's game. */
  id?: string;
  club?: Match['club'];
}

export function blankMatch({ kind, venue, server, host, id, club }: Opening, now: number): Match {
  return {
    id: id ?? randomKey(6),
    kind,
    status: 'lobby',
    ...venue,
    guildName: cleanName(venue.guildName),
    language: server.language,
    zone: server.zone,
    quiet: server.quiet,
    values: {},
    house: server.house[kind],
    club: club ?? null,
    host: host && { id: host.id, name: host.name, limited: false },
    narrator: null,
    seats: [],
    waiting: [],
    sat: [],
    looked: [],
    touchedAt: now,
    endedAt: null,
    salt: randomKey(16),
    turn: null,
    pause: null,
    offers: [],
    petition: null,
    chat: [],
    log: [],
    boards: {},
    counter: 0,
    eventCount: 0,
  };
}

/** Turns the database's own guard of one game a channel into a refusal. */
export function oneGameAChannel(text: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Error && isUniqueViolation(error.cause) ? new Refusal(text) : error;
  };
}

/** `furnish` fills the lobby in, in the commit that creates it. */
export async function openLobby<T>(runtime: Runtime, opening: Opening, fill: (draft: Draft) => T): Promise<T> {
  const { store, queue, now } = runtime;
  const { venue, server, host } = opening;
  const text = words[server.language].lobby;
  const present = await gameIn(store, [venue.channelId]);
  if (present !== null && present !== opening.id) throw new Refusal(text.channelTaken);
  if (present === null && (await openGamesIn(store, venue.guildId)).length >= limits.gamesPerServer) {
    throw new Refusal(text.tooManyGames(limits.gamesPerServer));
  }
  if (host && !opening.club && (await countLobbiesOf(store, host.id)) >= limits.lobbiesPerPerson) {
    throw new Refusal(text.tooManyLobbies(limits.lobbiesPerPerson));
  }
  await ensureServer(store, venue.guildId, toStored(server));
  return queue.create(blankMatch(opening, now()), fill).catch(oneGameAChannel(text.channelTaken));
}
