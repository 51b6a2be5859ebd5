import type { Handover, Seat } from '../../games/contract.js';
import { gameOf } from '../../games/registry.js';
import type { Frozen } from '../../lib/frozen.js';
import { at } from '../../lib/lists.js';
import { distinctNames } from '../../lib/names.js';
import { tagged } from '../../lib/tags.js';
import { COMPUTER_MARK, nameOf } from '../../lib/text.js';
import { type Holder, personIn } from './holders.js';
import type { Match, Person, Player } from './match.js';

export function newPlayer(userId: string | null, name: string, computer: number | null = null): Player {
  return { userId, name, computer, lastInput: null, strikes: 0, active: true, quietFor: 0, since: 0, exit: null };
}

export function seatOf(match: Frozen<Match>, userId: string): Seat | null {
  const seat = match.seats.findIndex((each) => each.userId === userId);
  return seat < 0 ? null : seat;
}

/** The people in these seats, or in all of them. */
export function usersAt(match: Frozen<Match>, seats: readonly Seat[] = [...match.seats.keys()]): string[] {
  return seats.flatMap((seat) => match.seats[seat]?.userId ?? []);
}

/** Those who have come to play or to narrate, and so have agreed to DMs. */
export function participantsOf(match: Frozen<Match>): Set<string> {
  return new Set([...usersAt(match), ...[...match.waiting, match.narrator].flatMap((person) => person?.id ?? [])]);
}

/** Oldest first, ending with its present holder. */
export function holdersOf(match: Frozen<Match>, seat: Seat): Frozen<Holder>[] {
  return [...match.formerHolders.filter((each) => each.seat === seat), at(match.seats, seat)];
}

/** The present holder goes by the seat's label, and an earlier one by the name that they had. */
export function holderLabel(
  match: Frozen<Match>,
  seat: Seat,
  place: number,
  labels: string[] = labelsOf(match),
): string {
  const holder = at(holdersOf(match, seat), place);
  return holder === match.seats[seat] ? at(labels, seat) : markedName(holder);
}

/** Oldest first. Format 1 noted none. */
export function handoversOf(match: Frozen<Match>): Handover[] {
  return match.formerHolders.flatMap((holder) => {
    const { seat, userId } = holder;
    const holders = holdersOf(match, seat);
    const place = holders.indexOf(holder) + 1;
    const { joined, publicMoves: moves = 0 } = at(holders, place);
    const heirId = personIn(at(holders, place));
    const [label, heir] = [markedName(holder), nameOf({ id: heirId, name: holderLabel(match, seat, place) })];
    const name = nameOf({ id: userId, name: label });
    return joined ? { seat, at: { ...joined, moves }, name, label: tagged(userId, label), heir } : [];
  });
}

/** Everyone whom the match names apart from its seats. */
export function peopleNamed(match: Frozen<Match>): Person[] {
  const named = [
    match.host,
    match.narrator,
    match.invitation?.person,
    ...match.waiting,
    ...(match.status === 'running' ? match.watchers : []),
    ...((match.status === 'over' && match.bestGuess?.by) || []),
    ...match.log.flatMap(({ by, whom }) => [by, whom]),
  ];
  return named.filter((each) => each !== null && each !== undefined);
}

/** Everyone whose id or name the match holds. */
export function peopleOf(match: Frozen<Match>): Set<string> {
  const ids = [
    ...[...match.seats, ...match.formerHolders].map(personIn),
    ...peopleNamed(match).map(({ id }) => id),
    ...(match.status === 'running' ? [...match.sat, ...match.looked] : []),
  ];
  return new Set(ids.filter((id): id is string => Boolean(id)));
}

export function markedName({ name, computer }: Frozen<Holder>): string {
  return computer === null ? name : `${name} ${COMPUTER_MARK}`;
}

export function labelsOf(match: Frozen<Match>): string[] {
  return distinctNames(match.seats.map(markedName), gameOf(match.kind).wording.moveLabels(match.language));
}
