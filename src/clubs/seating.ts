import type { Game } from '../games/game.js';
import { dealOut } from '../lib/lists.js';
import { type Random, shuffled } from '../lib/random.js';
import type { Member } from './club.js';

export interface Seating {
  tables: Member[][];
  bench: Member[];
}

type TableSize = Pick<Game, 'minPlayers' | 'maxPlayers'>;

function tablesFor(people: number, { minPlayers, maxPlayers }: TableSize): number {
  return Math.min(Math.ceil(people / maxPlayers), Math.floor(people / minPlayers));
}

export function seatsFor(people: number, size: TableSize): number {
  return tablesFor(people, size) * size.maxPlayers;
}

/** As few tables as will hold everyone, as even as can be. Whoever was left out last time is seated first. */
export function seatAtTables(present: Member[], size: TableSize, random: Random): Seating {
  const queue = shuffled(present, random).sort((a, b) => Number(b.benched) - Number(a.benched));
  const [count, seats] = [tablesFor(present.length, size), seatsFor(present.length, size)];
  return { tables: dealOut(queue.slice(0, seats), count), bench: queue.slice(seats) };
}
