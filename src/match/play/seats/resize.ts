import { notice } from '../../../lib/card.js';
import { nameOf } from '../../../lib/text.js';
import type { Person } from '../../state/match.js';
import { newPlayer } from '../../state/seats.js';
import type { Snapshot } from '../../state/snapshot.js';
import { mostSeats } from '../../state/tables/size.js';
import type { Draft } from '../draft.js';
import { announce } from '../post.js';

/** Who would have no place in a lobby of so many seats. */
export interface Surplus {
  seats: number;
  computers: number;
  people: Person[];
}

/** Computers give way first, and then whoever joined last. Null if everyone fits. */
export function surplusAt({ match }: Snapshot, seats: number): Surplus | null {
  if (match.seats.length <= seats) return null;
  const people = match.seats.flatMap(({ userId: id, name }) => (id ? [{ id, name }] : [])).slice(seats);
  return { seats, computers: match.seats.length - seats - people.length, people };
}

export function removeComputer({ match }: Draft): void {
  const seat = match.seats.findLastIndex(({ computer }) => computer !== null);
  if (seat >= 0) match.seats.splice(seat, 1);
}

function tell(draft: Draft, people: Person[], news: (names: string[]) => string): void {
  const ids = people.map(({ id }) => id);
  if (ids.length > 0) announce(draft, notice(news(people.map(nameOf))), ids);
}

/** Gives a lobby's free seats to those who have waited longest, or sends those it has no seat for to wait first in line. */
export function fitSeats(draft: Draft): void {
  const [{ match, words }, most] = [draft, mostSeats(draft)];
  const { computers = 0, people = [] } = surplusAt(draft, most) ?? {};
  for (let gone = 0; gone < computers; gone++) removeComputer(draft);
  match.seats.splice(most);
  match.waiting.unshift(...people);
  tell(draft, people, (names) => words.lobby.demoted(most, names));

  const next = match.waiting.splice(0, most - match.seats.length);
  match.seats.push(...next.map(({ id, name }) => newPlayer(id, name)));
  tell(draft, next, words.lobby.promoted);
}
