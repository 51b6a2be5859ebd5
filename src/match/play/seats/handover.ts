import type { Seat } from '../../../games/contract.js';
import { at } from '../../../lib/lists.js';
import { type ExitReason, formerHolderSchema, personIn } from '../../state/holders.js';
import type { Player } from '../../state/match.js';
import { running } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';

/** The first reason stands: someone who was forgotten does not quit again when the offer of their seat runs out. */
export function noteExit(draft: Draft, seat: Seat, how: ExitReason | null): void {
  const match = running(draft);
  const { seats, phase, eventCount, state, referendums } = match;
  for (const each of referendums) each.yes = each.yes.filter((voter) => voter !== seat);
  match.state = draft.game.rules.dropPromises?.(state, seat) ?? state;
  at(seats, seat).exit ??= { how, phase: { kind: phase.kind, number: phase.number }, until: eventCount };
}

/** The one way a seat changes hands. Call it before withdrawing the seat's offer, which says why its holder is going. */
export function handOver(draft: Draft, seat: Seat, next: Player): void {
  const match = running(draft);
  const { kind, number } = match.phase;
  const offer = match.offers.find((each) => each.seat === seat);
  noteExit(draft, seat, offer?.quits ? offer.why : (offer?.why ?? 'replaced'));
  const { leftBy, ...holder } = at(match.seats, seat);
  match.formerHolders.push(formerHolderSchema.parse({ ...holder, userId: personIn({ ...holder, leftBy }), seat }));
  const publicMoves = draft.game.rules.publicMoves?.(match.state);
  match.seats[seat] = { ...next, since: match.eventCount, joined: { kind, number }, publicMoves };
}
