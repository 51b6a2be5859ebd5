import type { Seat } from '../../../games/contract.js';
import type { Game } from '../../../games/game.js';
import { notice, withButtons } from '../../../lib/card.js';
import { hereButton } from '../../cards/buttons.js';
import type { ExitReason } from '../../state/holders.js';
import { patience } from '../../state/limits.js';
import { type Player, paceOf, type Running } from '../../state/match.js';
import { running } from '../../state/snapshot.js';
import { wakingTime } from '../../state/time/schedule.js';
import type { Draft } from '../draft.js';
import { sendNote } from '../live/notes.js';

/** A seat quits if nobody takes it, unless a substitute was merely asked for. */
export function offerSeats(draft: Draft, seats: Seat[], why: ExitReason): void {
  const [match, { words, now }] = [running(draft), draft];
  const fresh = seats.filter((seat) => !match.offers.some((offer) => offer.seat === seat));
  if (fresh.length === 0) return;
  const [pace, quits] = [paceOf(match), why !== 'replaced'];
  // While the game is paused its clocks stand at the moment it stopped.
  const from = match.pause?.since ?? now;
  const publicAt = match.waiting.length > 0 ? wakingTime(match, from + patience.waitingListFirst[pace]) : from;
  const until = wakingTime(match, from + patience.offer[pace]);
  const call = ++match.counter;
  match.offers.push(...fresh.map((seat) => ({ call, seat, publicAt, until, quits, why })));
  const warning = withButtons(notice(words.seats.yoursOnOffer), hereButton(draft));
  // At a phase's opening it is that phase's one reminder. Any later, they may have had theirs.
  const { phase } = match;
  const reminds = phase.openedAt === now;
  for (const seat of quits ? fresh : []) {
    sendNote(draft, 'warning', seat, warning, { opening: { lead: reminds ? words.seats.offerLead : undefined } });
    if (reminds) phase.spent.reminders.push(seat);
  }
}

/** A seat that has left the game needs no substitute. */
export function dropIdleOffers(match: Running, game: Game): void {
  if (match.offers.length === 0) return;
  const playing = game.rules.playing(match.state);
  match.offers = match.offers.filter(({ seat }) => playing.includes(seat));
}

export function markPresent(player: Player): void {
  Object.assign(player, { active: true, strikes: 0, quietFor: 0 });
}

export function withdrawOffer(match: Running, seat: Seat): void {
  match.offers = match.offers.filter((offer) => offer.seat !== seat);
}

/** Withdraws an offer that would end in the seat's quitting. One that its holder asked for stands. */
export function reprieve(match: Running, seat: Seat): void {
  match.offers = match.offers.filter((offer) => offer.seat !== seat || !offer.quits);
}
