import { mostPlayers } from '../../../games/setups.js';
import type { Frozen } from '../../../lib/frozen.js';
import { sum } from '../../../lib/lists.js';
import type { Divided, Player } from '../match.js';
import { Refusal } from '../refusal.js';
import type { Snapshot } from '../snapshot.js';

/** As few tables as seat everyone in a lobby and on its waiting list, or 1 if they cannot be divided. */
export function tablesNeeded({ match, game }: Snapshot): number {
  const people = match.seats.length + match.waiting.length;
  const count = Math.ceil(people / mostPlayers(game, match.values));
  return count > 1 && people >= count * game.minPlayers ? count : 1;
}

/** The match as a lobby that has been divided into tables, some still open. An input that needs one is refused otherwise. */
export function divided<S extends Snapshot>({ match, words }: S): Extract<S['match'], { status: 'tables' }> {
  if (match.status === 'tables') return match as Extract<S['match'], { status: 'tables' }>;
  throw new Refusal(words.tables.allOver);
}

type Seated = Frozen<Pick<Divided, 'tables' | 'seats'>>;

export function firstSeatAt({ tables }: Seated, table: number): number {
  return sum(tables.slice(0, table).map(({ size }) => size));
}

export function playersAt(match: Seated, table: number): Frozen<Player>[] {
  return match.seats.slice(firstSeatAt(match, table), firstSeatAt(match, table + 1));
}

/** Whoever has left one table may substitute at another, so there can be more than one. */
export function tablesOf(match: Seated, userId: string): number[] {
  return [...match.tables.keys()].filter((table) => playersAt(match, table).some((each) => each.userId === userId));
}
