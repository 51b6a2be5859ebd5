import type { Seat } from '../../games/contract.js';
import { gameOf } from '../../games/registry.js';
import type { Frozen } from '../../lib/frozen.js';
import { at } from '../../lib/lists.js';
import { distinctNames } from '../../lib/names.js';
import { COMPUTER_MARK } from '../../lib/text.js';
import type { Holder } from './holders.js';
import type { Match, Player } from './match.js';

export function newPlayer(userId: string | null, name: string, computer: number | null = null): Player {
  return {
    userId,
    name,
    computer,
    lastInput: null,
    strikes: 0,
    active: true,
    quietFor: 0,
    since: 0,
    exit: null,
  };
}

export function seatOf(match: Frozen<Match>, userId: string): Seat | null {
  const seat = match.seats.findIndex((each) => each.userId === userId);
  return seat < 0 ? null : seat;
}

/** The people in these seats, or in all of them. */
export function usersAt(match: Frozen<Match>, seats: readonly Seat[] = [...match.seats.keys()]): string[] {
  return seats.flatMap((seat) => match.seats[seat]?.userId ?? []);
}

/** Oldest first, ending with its present holder. */
export function holdersOf(match: Frozen<Match>, seat: Seat): Frozen<Holder>[] {
  return [...match.formerHolders.filter((each) => each.seat === seat), at(match.seats, seat)];
}

/** Everyone whose id or name the match holds. */
export function peopleOf(match: Frozen<Match>): Set<string> {
  const named = [match.host, match.narrator, ...match.waiting, ...match.log.flatMap(({ by, whom }) => [by, whom])];
  const ids = [
    ...[...match.seats, ...match.formerHolders].map(({ userId }) => userId),
    ...named.map((each) => each?.id),
    ...(match.status === 'running' ? [...match.sat, ...match.looked] : []),
  ];
  return new Set(ids.flatMap((id) => id || []));
}

export function labelsOf(match: Frozen<Match>): string[] {
  return distinctNames(
    match.seats.map(({ name, computer }) => (computer === null ? name : `${name} ${COMPUTER_MARK}`)),
    gameOf(match.kind).wording.moveLabels(match.language),
  );
}
