import { gameOf } from '../games/registry.js';
import { mostPlayers } from '../games/setups.js';
import { dealOut } from '../lib/lists.js';
import { type Random, shuffled } from '../lib/random.js';
import type { Club, Member } from './club.js';

export interface Seating {
  tables: Member[][];
  bench: Member[];
}

/** The game and its settings, which decide how many sit at a table. */
type Played = Pick<Club, 'kind' | 'values'>;

function tablesFor(people: number, { kind, values }: Played): number {
  const game = gameOf(kind);
  return Math.min(Math.ceil(people / mostPlayers(game, values)), Math.floor(people / game.minPlayers));
}

export function seatsFor(people: number, played: Played): number {
  return tablesFor(people, played) * mostPlayers(gameOf(played.kind), played.values);
}

/** As few tables as will hold everyone, as even as can be. Whoever was left out last time is seated first. */
export function seatAtTables(present: Member[], played: Played, random: Random): Seating {
  const queue = shuffled(present, random).sort((a, b) => Number(b.benched) - Number(a.benched));
  const [count, seats] = [tablesFor(present.length, played), seatsFor(present.length, played)];
  return { tables: dealOut(queue.slice(0, seats), count), bench: queue.slice(seats) };
}
