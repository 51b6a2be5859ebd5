import { createHash } from 'node:crypto';
import { type Card, notice, withButtons } from '../../lib/card.js';
import { lobbyCard } from '../cards/lobby.js';
import { panelButton, renderContext, viewFor } from '../cards/render-context.js';
import { petitionCard } from '../host/petitions.js';
import { MOST_PINGED } from '../state/limits.js';
import { type Match, phaseKey, usersAt } from '../state/match.js';
import { LEFT_BEHIND } from '../state/outgoing.js';
import type { Draft } from './draft.js';
import { offerCard } from './substitutes.js';

export function hashOf(card: Card): string {
  return createHash('sha1').update(JSON.stringify(card)).digest('base64url').slice(0, 12);
}

/** Boards are desired state: each is written to the outbox only when it differs from what was last asked for. */
function show(draft: Draft, key: string, card: Card, ping: () => string[] = () => []): void {
  const { boards, channelId } = draft.match;
  const hash = hashOf(card);
  if (boards[key] === hash) return;
  boards[key] = hash;
  draft.outgoing.push({ how: 'show', to: { channelId }, board: key, post: { card, ping: ping() } });
}

/** A board's last edit. If it has been deleted meanwhile, it stays deleted. */
export function retire(draft: Draft, key: string, card: Card): void {
  const { boards, channelId } = draft.match;
  if (!(key in boards)) return;
  delete boards[key];
  draft.outgoing.push({ how: 'edit', to: { channelId }, board: key, post: { card } });
}

function phaseBoard(draft: Draft, closed: boolean): Card | null {
  const context = renderContext(draft);
  const card = draft.game.wording.board(
    viewFor(draft, 'public'),
    closed ? { ...context, closed, clock: draft.words.play.clock.closed } : context,
  );
  return card && withButtons(card, panelButton(draft));
}

export function showPhaseBoard(draft: Draft): void {
  const { match, game } = draft;
  const card = match.turn && phaseBoard(draft, false);
  if (match.turn && card)
    show(draft, phaseKey(match.turn), card, () => usersAt(match, game.rules.playing(match.state)));
}

export function retirePhaseBoard(draft: Draft): void {
  const { turn } = draft.match;
  const card = turn && phaseBoard(draft, true);
  if (turn && card) retire(draft, phaseKey(turn), card);
}

/** The waiting list, and whoever stands to lose a seat by it. */
function calledBy(match: Match, call: number): string[] {
  const seats = match.offers.filter((offer) => offer.call === call && offer.quits).map(({ seat }) => seat);
  return [...match.waiting.map(({ id }) => id), ...usersAt(match, seats)].slice(0, MOST_PINGED);
}

/** The boards left behind lose their buttons and say where to go, unless the old channel is out of reach. */
export function moveTo(draft: Draft, venue: Pick<Match, 'channelId' | 'threads'>): void {
  const { match, words } = draft;
  const post = { card: notice(words.host.movedTo(`<#${venue.channelId}>`)) };
  for (const key of match.pause?.why === 'channel' ? [] : Object.keys(match.boards)) {
    draft.outgoing.push({ how: 'edit', to: { channelId: match.channelId }, board: LEFT_BEHIND + key, post });
  }
  Object.assign(match, venue, { boards: {} });
}

export function syncBoards(draft: Draft): void {
  const { match, words } = draft;
  // A faulty game is not drawn again until it is resumed, or its pause could not be saved.
  if (match.pause?.why === 'fault') return;
  if (match.status === 'lobby') show(draft, 'lobby', lobbyCard(draft));
  showPhaseBoard(draft);

  const wanted = new Set<string>();
  for (const call of new Set(match.offers.map((offer) => offer.call))) {
    wanted.add(`offer.${call}`);
    show(draft, `offer.${call}`, offerCard(draft, call), () => calledBy(match, call));
  }
  if (match.petition) {
    wanted.add(`petition.${match.petition.id}`);
    show(draft, `petition.${match.petition.id}`, petitionCard(draft, match.petition));
  }
  for (const key of Object.keys(match.boards).filter((each) => !wanted.has(each))) {
    const closed = (line: string): Card => ({ lines: [line], rows: [[panelButton(draft)]], tone: 'notice' });
    if (key.startsWith('offer.')) retire(draft, key, closed(words.seats.callClosed));
    if (key.startsWith('petition.')) retire(draft, key, closed(words.host.petitionClosed));
  }
}

/** Makes the next sync post a board again. */
export function forgetBoard({ match }: Draft, key: string): void {
  if (key in match.boards) match.boards[key] = '';
}
