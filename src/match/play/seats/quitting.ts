import type { Seat } from '../../../games/contract.js';
import type { ExitReason } from '../../state/holders.js';
import { computersTakeOver, type Offer } from '../../state/match.js';
import { livingPeople, running } from '../../state/snapshot.js';
import { offerEnds } from '../../state/time/schedule.js';
import { afterPerson } from '../computers/moves.js';
import { seatComputer } from '../computers/seats.js';
import type { Draft } from '../draft.js';
import { abandon } from '../ending.js';
import { endIfComplete, quitSeat } from '../phases.js';
import { noteExit } from './handover.js';
import { withdrawOffer } from './offers.js';

export function quit(draft: Draft, seat: Seat, how: ExitReason | null = 'quit'): void {
  noteExit(draft, seat, how);
  quitSeat(draft, seat);
  afterPerson(draft);
  endIfComplete(draft);
}

/** When most of a table walks away at once, the order of its seats must not be what picks a winner. */
function isDeserted(draft: Draft): boolean {
  const [match, { game, now }] = [running(draft), draft];
  const leaving = match.offers.filter((offer) => offer.quits && offerEnds(match, offer) <= now).map(({ seat }) => seat);
  const staying = livingPeople(draft).filter((seat) => !leaving.includes(seat));
  if (leaving.length <= Math.max(1, staying.length)) return false;
  const after = leaving.reduce((state, seat) => {
    const step = game.rules.quit(state, seat);
    return 'refused' in step ? state : step.state;
  }, match.state);
  return staying.length === 0 || game.rules.phase(after) === null;
}

export function offerExpires(draft: Draft, offer: Offer): void {
  if (computersTakeOver(draft.match)) {
    seatComputer(draft, offer.seat);
    return;
  }
  if (offer.quits && isDeserted(draft)) {
    abandon(draft);
    return;
  }
  withdrawOffer(running(draft), offer.seat);
  if (offer.quits) quit(draft, offer.seat, offer.why);
}
