import type { GameEvent, Seat, Step } from '../../../games/contract.js';
import { notice, timestamp } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { renderContext } from '../../cards/render-context.js';
import type { Person, Player } from '../../state/match.js';
import { Refusal } from '../../state/refusal.js';
import { newPlayer, usersAt } from '../../state/seats.js';
import type { Snapshot } from '../../state/snapshot.js';
import { checkMaySit, checkStillPlaying, livingPeople, running, seatedAs } from '../../state/snapshot.js';
import { type Draft, record } from '../draft.js';
import { announce } from '../post.js';
import { dropWatcher } from '../watching.js';
import { handOver, noteExit } from './handover.js';
import { markPresent, offerSeats, reprieve, withdrawOffer } from './offers.js';

/** The new player gets the seat with its role, history and chat; its last holder's buttons stop working. */
export function seatSubstitute(draft: Draft, seat: Seat, player: Player): void {
  const [match, { words }] = [running(draft), draft];
  const before = renderContext(draft).name(seat);
  handOver(draft, seat, player);
  withdrawOffer(match, seat);
  if (match.petition?.seat === seat) match.petition = null;
  if (match.petition) match.petition.agreed = match.petition.agreed.filter((each) => each !== seat);
  announce(draft, notice(words.seats.substituted(renderContext(draft).name(seat), before)), usersAt(match, [seat]));
}

export function substitute(draft: Draft, seat: Seat, person: Person): void {
  const match = running(draft);
  checkStillPlaying(draft, seat);
  checkMaySit(draft, person);
  match.sat.push(person.id);
  dropWatcher(draft, person.id);
  match.waiting = match.waiting.filter(({ id }) => id !== person.id);
  seatSubstitute(draft, seat, newPlayer(person.id, person.name));
}

export function takeSeat(draft: Draft, person: Person, call: number): Seat {
  const [match, { words, now }] = [running(draft), draft];
  const offer = match.offers.find((each) => each.call === call);
  if (!offer) throw new Refusal(words.seats.callClosed);
  const jumpsTheQueue = match.waiting.length > 0 && !match.waiting.some(({ id }) => id === person.id);
  if (jumpsTheQueue && now < offer.publicAt && !match.sat.includes(person.id)) {
    throw new Refusal(words.seats.waitingListFirst(timestamp(offer.publicAt, 't')));
  }
  substitute(draft, offer.seat, person);
  return offer.seat;
}

export function stillHere(draft: Draft, person: Person): void {
  const match = running(draft);
  const seat = seatedAs(draft, person);
  markPresent(at(match.seats, seat));
  withdrawOffer(match, seat);
}

export function askForSubstitute(draft: Draft, person: Person): void {
  const match = running(draft);
  const seat = seatedAs(draft, person);
  checkStillPlaying(draft, seat);
  reprieve(match, seat);
  offerSeats(draft, [seat], 'replaced');
}

/** Null if the seat has no choice standing. A result that is being held is settled already. */
export function withdrawal(snapshot: Snapshot, seat: Seat): Step<unknown, GameEvent> | null {
  const { state, phase } = running(snapshot);
  return (phase.clock.is !== 'held' && snapshot.game.rules.withdraw?.(state, seat)) || null;
}

export function withdrawChoice(draft: Draft, seat: Seat): void {
  const step = withdrawal(draft, seat);
  if (!step) return;
  running(draft).state = step.state;
  if (step.made && !step.practice) record(draft, { type: 'move', audience: 'sealed', seat, move: step.made });
}

/** Its holder is gone for good, and if they are forgotten so is their name. The seat is on offer if it is still playing. */
export function vacate(draft: Draft, seat: Seat, how: 'quit' | 'forgotten'): void {
  const { match } = draft;
  const playing = livingPeople(draft).includes(seat);
  const player = at(match.seats, seat);
  const kept = how === 'quit' ? { leftBy: player.userId } : { leftBy: undefined, name: draft.words.play.forgotten };
  Object.assign(player, { ...kept, userId: null, lastInput: null });
  if (match.status === 'running') match.unheeded &&= match.unheeded.filter((time) => time.seat !== seat);
  if (!playing) return;
  noteExit(draft, seat, how);
  withdrawChoice(draft, seat);
  withdrawOffer(running(draft), seat);
  offerSeats(draft, [seat], how);
}
