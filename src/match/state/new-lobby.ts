import { cleanName } from '../../lib/names.js';
import type { Match, Person } from './match.js';
import { randomKey } from './messages/ids.js';
import type { ServerSettings } from './server.js';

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

export function newLobby({ kind, venue, server, host, id, club }: Opening, now: number): Match {
  return {
    id: id ?? randomKey(6),
    kind,
    status: 'lobby',
    ...venue,
    guildName: cleanName(venue.guildName),
    language: server.language,
    zone: server.zone,
    quiet: server.quiet,
    relay: server.relay,
    values: {},
    house: server.house[kind],
    club: club ?? null,
    parent: null,
    host: host && { id: host.id, name: host.name, limited: false },
    narrator: null,
    invitation: null,
    seats: [],
    formerHolders: [],
    waiting: [],
    touchedAt: now,
    salt: randomKey(16),
    log: [],
    shown: {},
    counter: 0,
    eventCount: 0,
  };
}
