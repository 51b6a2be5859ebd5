import type { Board } from '../../games/contract.js';
import { type Button, type Card, notice, timestamp, withButtons } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { at } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { computersTakeOver, type Match, type Petition } from '../state/match.js';
import { controlId, readControlId } from '../state/messages/ids.js';
import { backers, votesNeeded } from '../state/roles.js';
import { listeners, running, type Snapshot } from '../state/snapshot.js';
import { offerEnds } from '../state/time/schedule.js';
import { hereButton, panelButton, talkButton } from './buttons.js';
import { recordButtons } from './records.js';
import { renderContext } from './render-context.js';
import { followButtons } from './watching.js';

/** A board that takes votes says how one that is written counts. */
function withWrittenVote({ match, words }: Snapshot, card: Card): Card {
  const controls = (card.rows ?? []).flat().map(({ id }) => readControlId(id));
  if (!controls.some(({ verb, args }) => verb === 'move' && args[1] === 'vote')) return card;
  return { ...card, lines: [...card.lines, `-# ${words.play.writtenVote[match.readsContent ? 'plain' : 'mention']}`] };
}

/** The boards of the phase that `state` is in, which is one that has passed if they are `closed`. */
export function phaseBoards(snapshot: Snapshot, state: unknown, closed = false): Board[] {
  const { game, words } = snapshot;
  const context = renderContext(snapshot);
  const view = game.rules.view(state, 'public');
  const secret = game.rules.phase(state)?.secret;
  const buttons = [
    ...(!closed && listeners(snapshot).length > 0 ? [talkButton(snapshot)] : []),
    ...(secret ? [] : recordButtons(snapshot, 'history')),
    ...(closed ? [] : [...followButtons(snapshot), panelButton(snapshot)]),
  ];
  return game.wording
    .boards(view, closed ? { ...context, closed, clock: words.play.clock.closed } : context)
    .map((board) => (closed || secret ? board : { ...board, card: withWrittenVote(snapshot, board.card) }))
    .map((board) => (buttons.length > 0 ? { ...board, card: withButtons(board.card, ...buttons) } : board));
}

/** The same call for every seat, whatever its role. */
export function offerCard(snapshot: Snapshot, call: number): Card {
  const [match, { words }] = [running(snapshot), snapshot];
  const offers = match.offers.filter((offer) => offer.call === call);
  const { publicAt, quits } = at(offers, 0);
  const until = offerEnds(match, at(offers, 0));
  const { name } = renderContext(snapshot);
  const names = shortList(
    offers.map(({ seat }) => `**${name(seat)}**`),
    2000,
    words.lobby.more,
  );
  const otherwise = quits ? words.seats.thenQuits : words.seats.thenStays;
  const only = offers.length === 1 ? at(offers, 0).seat : '';
  const times = [
    ...(match.waiting.length > 0 ? [words.seats.waitingListFirst(timestamp(publicAt, 't'))] : []),
    (computersTakeOver(match) ? words.seats.thenComputer : otherwise)(timestamp(until, 'R')),
  ];
  return {
    title: words.seats.callTitle,
    lines: [words.seats.call(names), ...(match.pause ? [words.seats.offerPaused] : times)],
    rows: [
      [{ id: controlId('sit', match.id, call), label: words.seats.take, style: 'success' }, hereButton(snapshot)],
      [
        { id: controlId('host', match.id, 'computer', '', only), label: words.powers.computer.button },
        panelButton(snapshot),
      ],
    ],
    tone: 'notice',
  };
}

export function petitionCard(snapshot: Snapshot, petition: Frozen<Petition>): Card {
  const { match, words } = snapshot;
  const { name } = renderContext(snapshot);
  const agreed = backers(snapshot, petition);
  return {
    title: words.powers[petition.power].question,
    lines: [
      ...(petition.seat === undefined ? [] : [`**${name(petition.seat)}**`]),
      words.host.petition(votesNeeded(snapshot)),
      words.host.agreed(agreed.length, shortList(agreed.map(name), 1500, words.lobby.more)),
    ],
    rows: [
      [
        { id: controlId('agree', match.id, petition.id), label: words.host.agree, style: 'primary' },
        panelButton(snapshot),
      ],
    ],
    tone: 'notice',
  };
}

export function invitationCard(
  { match, game, words }: Snapshot,
  { id, person }: NonNullable<Frozen<Match>['invitation']>,
): Card {
  const text = words.lobby.invitation;
  const answer = (to: 'yes' | 'no'): Button => ({ id: controlId('chair', match.id, id, to), label: text[to] });
  return {
    ...notice(text.asks(nameOf(person), game.wording.about(match.language).narrator)),
    rows: [[{ ...answer('yes'), style: 'success' }, answer('no')]],
  };
}
