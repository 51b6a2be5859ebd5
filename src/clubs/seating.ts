import { dealOut } from '../lib/lists.js';
import { type Random, shuffled } from '../lib/random.js';
import type { Member } from './club.js';

export interface Seating {
  tables: Member[][];
  bench: Member[];
}

/** As few tables as will hold everyone, as even as can be. Whoever was left out last time is seated first. */
export function seatAtTables(
  present: Member[],
  size: { minPlayers: number; maxPlayers: number },
  random: Random,
): Seating {
  const count = Math.min(Math.ceil(present.length / size.maxPlayers), Math.floor(present.length / size.minPlayers));
  const queue = shuffled(present, random).sort((a, b) => Number(b.benched) - Number(a.benched));
  const seats = count * size.maxPlayers;
  return { tables: dealOut(queue.slice(0, seats), count), bench: queue.slice(seats) };
}
