import type { Seat } from '../../games/contract.js';
import { type Button, type Card, notice, timestamp, withButtons } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { postPanels } from '../cards/panel.js';
import { panelButton, renderContext } from '../cards/render-context.js';
import { recount } from '../host/petitions.js';
import { controlId } from '../state/ids.js';
import { patience } from '../state/limits.js';
import {
  type Match,
  markPresent,
  newPlayer,
  type Offer,
  type Person,
  paceOf,
  reprieve,
  seatOf,
  usersAt,
  withdrawOffer,
} from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { wakingTime } from './clock.js';
import { type Draft, livingPeople, openTurn } from './draft.js';
import { abandon } from './ending.js';
import { quit, seatedAs } from './moves.js';
import { announce, sendDm } from './post.js';

export function offerSeats(draft: Draft, seats: Seat[], quits: boolean): void {
  const { match, words, now } = draft;
  const fresh = seats.filter((seat) => !match.offers.some((offer) => offer.seat === seat));
  if (fresh.length === 0) return;
  const pace = paceOf(match);
  // While the game is paused its clocks stand at the moment it stopped.
  const from = match.pause?.since ?? now;
  const publicAt = match.waiting.length > 0 ? wakingTime(match, from + patience.waitingListFirst[pace]) : from;
  const until = wakingTime(match, from + patience.offer[pace]);
  const call = ++match.counter;
  match.offers.push(...fresh.map((seat) => ({ call, seat, publicAt, until, quits })));
  const warning = withButtons(notice(words.seats.yoursOnOffer), hereButton(draft));
  for (const userId of quits ? usersAt(match, fresh) : []) sendDm(draft, userId, warning, 'send');
}

export function hereButton({ match, words }: Draft): Button {
  return { id: controlId('here', match.id), label: words.seats.here };
}

/** Over a term, a seat waits for a newcomer or its owner's return until just before the last round closes. */
export function offerEnds({ club, turn }: Match, { until }: Offer): number {
  return club?.calendar ? Math.max(club.calendar.at(-1) ?? 0, turn?.deadline ?? 0) - 1 : until;
}

/** The same call for every seat, whatever its role. */
export function offerCard(draft: Draft, call: number): Card {
  const { match, words } = draft;
  const offers = match.offers.filter((offer) => offer.call === call);
  const { publicAt, quits } = at(offers, 0);
  const until = offerEnds(match, at(offers, 0));
  const { name } = renderContext(draft);
  const names = shortList(
    offers.map(({ seat }) => `**${name(seat)}**`),
    2000,
    words.lobby.more,
  );
  const times = [
    ...(match.waiting.length > 0 ? [words.seats.waitingListFirst(timestamp(publicAt, 't'))] : []),
    (quits ? words.seats.thenQuits : words.seats.thenStays)(timestamp(until, 'R')),
  ];
  return {
    title: words.seats.callTitle,
    lines: [words.seats.call(names), ...(match.pause ? [words.seats.offerPaused] : times)],
    rows: [
      [
        { id: controlId('sit', match.id, call), label: words.seats.take, style: 'success' },
        hereButton(draft),
        panelButton(draft),
      ],
    ],
    tone: 'notice',
  };
}

export function checkStillPlaying(draft: Draft, seat: Seat): void {
  const { match, game, words } = draft;
  if (!game.rules.playing(match.state).includes(seat) || match.turn?.quitting.includes(seat)) {
    throw new Refusal(words.seats.notPlaying);
  }
}

/** The substitute gets the seat with its role, history and chat; its last holder's buttons stop working. */
export function substitute(draft: Draft, seat: Seat, person: Person): void {
  const { match, words } = draft;
  checkStillPlaying(draft, seat);
  if (match.sat.includes(person.id)) throw new Refusal(words.seats.satBefore);
  if (match.looked.includes(person.id)) throw new Refusal(words.seats.lookedBefore);
  const before = { name: renderContext(draft).name(seat), userId: at(match.seats, seat).userId };
  if (before.userId) sendDm(draft, before.userId, notice(words.play.replaced), 'edit', true);

  match.seats[seat] = { ...newPlayer(person.id, person.name), since: match.eventCount };
  match.sat.push(person.id);
  match.waiting = match.waiting.filter(({ id }) => id !== person.id);
  withdrawOffer(match, seat);
  if (match.petition?.seat === seat) match.petition = null;
  if (match.petition) match.petition.agreed = match.petition.agreed.filter((each) => each !== seat);
  announce(draft, notice(words.seats.substituted(renderContext(draft).name(seat), before.name)), [person.id]);
  postPanels(draft, [seat], 'send');
}

export function takeSeat(draft: Draft, person: Person, call: number): Seat {
  const { match, words, now } = draft;
  openTurn(draft);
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
  const { match } = draft;
  openTurn(draft);
  const seat = seatedAs(draft, person);
  markPresent(at(match.seats, seat));
  withdrawOffer(match, seat);
}

export function askForSubstitute(draft: Draft, person: Person): void {
  openTurn(draft);
  const seat = seatedAs(draft, person);
  checkStillPlaying(draft, seat);
  reprieve(draft.match, seat);
  offerSeats(draft, [seat], false);
}

export function departed(draft: Draft, userId: string): void {
  const seat = seatOf(draft.match, userId);
  if (seat !== null && draft.match.turn && livingPeople(draft).includes(seat)) offerSeats(draft, [seat], true);
}

/** Its holder is gone for good: it keeps neither their id nor their name. The seat is on offer if it is still playing. */
export function vacate(draft: Draft, seat: Seat): void {
  const { match } = draft;
  const playing = match.turn && livingPeople(draft).includes(seat);
  Object.assign(at(match.seats, seat), { userId: null, name: draft.words.play.forgotten, lastInput: null });
  if (!playing) return;
  withdrawOffer(match, seat);
  offerSeats(draft, [seat], true);
  recount(draft);
}

/** When most of a table walks away at once, the order of its seats must not be what picks a winner. */
function isDeserted(draft: Draft): boolean {
  const { match, game, now } = draft;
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
  if (offer.quits && isDeserted(draft)) {
    abandon(draft);
    return;
  }
  draft.match.offers = draft.match.offers.filter((each) => each !== offer);
  if (offer.quits) quit(draft, offer.seat);
}

/** A seat that has left the game needs no substitute. */
export function dropIdleOffers({ match, game }: Draft): void {
  if (match.offers.length === 0) return;
  const playing = game.rules.playing(match.state);
  match.offers = match.offers.filter(({ seat }) => playing.includes(seat));
}
