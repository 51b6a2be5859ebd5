import { largestSetup, mostPlayers } from '../../../games/setups.js';
import type { Snapshot } from '../snapshot.js';

export function mostSeats({ match, game }: Snapshot): number {
  return mostPlayers(game, match.values);
}

/** A setup that would give a lobby more seats. */
export interface Roomier {
  id: string;
  label: string;
  seats: number;
  seatsEveryone: boolean;
}

/** Null unless somebody is waiting whom another setup could seat. */
export function roomier(snapshot: Snapshot): Roomier | null {
  const [{ match }, largest] = [snapshot, largestSetup(snapshot.game)];
  if (match.status !== 'lobby' || match.waiting.length === 0 || !largest) return null;
  const { id, label, maxPlayers: seats } = largest;
  const seatsEveryone = match.seats.length + match.waiting.length <= seats;
  return seats > mostSeats(snapshot) ? { id, label: label(match.language), seats, seatsEveryone } : null;
}
