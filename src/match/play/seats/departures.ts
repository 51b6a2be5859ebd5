import { seatOf, usersAt } from '../../state/seats.js';
import { livingPeople, running } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { leave, leaveHostless } from '../lobby.js';
import { lookUp } from '../post.js';
import { dropWatcher } from '../watching.js';
import { offerSeats } from './offers.js';

/** They have left the server. A lobby lets the next person in, and a game offers their seat. */
export function departed(draft: Draft, userId: string): void {
  const { match } = draft;
  const seat = seatOf(match, userId);
  match.waiting = match.waiting.filter(({ id }) => id !== userId);
  dropWatcher(draft, userId);
  if (match.status === 'lobby') {
    if (seat !== null) leave(draft, userId);
    if (match.host?.id === userId) leaveHostless(draft);
  }
  if (seat === null || !livingPeople(draft).includes(seat)) return;
  const offered = running(draft).offers.find((offer) => offer.seat === seat);
  if (offered) offered.why = 'left-server';
  else offerSeats(draft, [seat], 'left-server');
}

/** Shortly before a timed start, so that whoever has left the server is not dealt in. */
export function callTheRoll(draft: Draft): void {
  const { match } = draft;
  match.rollCalledFor = Number(match.values.start);
  lookUp(draft, [...usersAt(match), ...match.waiting.map(({ id }) => id)]);
}
