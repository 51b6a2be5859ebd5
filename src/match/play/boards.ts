import { hash } from 'node:crypto';
import type { Seat } from '../../games/contract.js';
import { type Card, notice } from '../../lib/card.js';
import { invitationCard, offerCard, petitionCard, phaseBoard } from '../cards/boards.js';
import { panelButton } from '../cards/buttons.js';
import { lobbyCard } from '../cards/lobby.js';
import { overviewCard } from '../cards/tables.js';
import { MOST_PINGED } from '../state/limits.js';
import { isFaulty, isOpen, isStranded, type Match, type Running } from '../state/match.js';
import { LEFT_BEHIND, type Outgoing, type Post } from '../state/outgoing.js';
import { boardKey } from '../state/phase.js';
import { usersAt } from '../state/seats.js';
import { phaseName, running, type Snapshot } from '../state/snapshot.js';
import type { Draft } from './draft.js';

export function hashOf(shown: object): string {
  return hash('sha1', JSON.stringify(shown), 'base64url').slice(0, 12);
}

/** A match or a club: where its boards are, and a hash of what each was last asked to show. */
type Owner = Pick<Match, 'boards' | 'channelId'>;

/** Boards are desired state: each is written to the outbox only when it differs from what was last asked for. */
export function showBoard(owner: Owner, outgoing: Outgoing[], key: string, card: Card, rest: () => Post): void {
  const { boards, channelId } = owner;
  const hash = hashOf(card);
  if (boards[key] === hash) return;
  boards[key] = hash;
  outgoing.push({ how: 'show', to: { channelId }, board: key, post: { card, ...rest() } });
}

/** A board's last edit. If it has been deleted meanwhile, it stays deleted. */
export function retireBoard({ boards, channelId }: Owner, outgoing: Outgoing[], key: string, card: Card): void {
  if (!(key in boards)) return;
  delete boards[key];
  outgoing.push({ how: 'edit', to: { channelId }, board: key, post: { card } });
}

export function show(draft: Draft, key: string, card: Card, ping: () => string[] = () => [], silent?: true): void {
  showBoard(draft.match, draft.outgoing, key, card, () => ({ ping: ping(), silent }));
}

export function retire({ match, outgoing }: Draft, key: string, card: Card): void {
  retireBoard(match, outgoing, key, card);
}

export function showPhaseBoard(draft: Draft): void {
  const match = running(draft);
  const card = phaseBoard(draft, false);
  const pinged = (): Seat[] => (match.phase.board.moves === 0 ? draft.game.rules.playing(match.state) : []);
  if (card) show(draft, boardKey(match.phase), card, () => usersAt(match, pinged()), true);
}

/** This many messages push a board off a phone's screen. */
const BURIED_BY = 10;

/** The key of the live board, until enough messages are known to have buried it. */
export function unburiedBoard({ match }: Snapshot): string | null {
  if (match.status !== 'running' || match.phase.board.buriedBy >= BURIED_BY) return null;
  return boardKey(match.phase) in match.boards ? boardKey(match.phase) : null;
}

export function buryBoard(draft: Draft, key: string, messages: number): void {
  if (unburiedBoard(draft) === key) running(draft).phase.board.buriedBy += messages;
}

/** Retires a buried board. The next sync posts its successor at the foot of the channel. */
export function lowerBuriedBoard(draft: Draft): void {
  const { phase } = running(draft);
  if (phase.board.buriedBy < BURIED_BY) return;
  retire(draft, boardKey(phase), { ...notice(draft.words.play.boardMoved), title: phaseName(draft, phase) });
  phase.board = { moves: phase.board.moves + 1, buriedBy: 0 };
}

export function retirePhaseBoard(draft: Draft): void {
  const card = phaseBoard(draft, true);
  if (!card) return;
  const key = boardKey(running(draft).phase);
  // A board that was to move down with the deciding vote is posted there already closed.
  if (key in draft.match.boards) retire(draft, key, card);
  else draft.outgoing.push({ how: 'send', to: { channelId: draft.match.channelId }, post: { card, silent: true } });
}

/** The boards left behind lose their buttons and say where to go, unless the old channel is out of reach. */
export function moveTo(draft: Draft, venue: Pick<Match, 'channelId' | 'threads'>): void {
  const { match, words } = draft;
  const post = { card: notice(words.host.movedTo(`<#${venue.channelId}>`)) };
  for (const key of isStranded(match) ? [] : Object.keys(match.boards)) {
    draft.outgoing.push({ how: 'edit', to: { channelId: match.channelId }, board: LEFT_BEHIND + key, post });
  }
  Object.assign(match, venue, { boards: {} });
  if (match.status === 'running') match.phase.board = { moves: 0, buriedBy: 0 };
}

/** Returns the keys of the calls for substitutes and the petition that are open. */
function showQuestions(draft: Draft, match: Running): string[] {
  const calls = [...new Set(match.offers.map((offer) => offer.call))];
  const waiting = (): string[] => match.waiting.map(({ id }) => id).slice(0, MOST_PINGED);
  for (const call of calls) show(draft, `offer.${call}`, offerCard(draft, call), waiting);
  if (match.petition) show(draft, `petition.${match.petition.id}`, petitionCard(draft, match.petition));
  return [...calls.map((call) => `offer.${call}`), `petition.${match.petition?.id}`];
}

export function syncBoards(draft: Draft): void {
  const { match, words } = draft;
  // Drawing it could fail again, and then its pause could not be saved.
  if (isFaulty(match)) return;
  if (match.status === 'lobby') show(draft, 'lobby', lobbyCard(draft));
  if (match.status === 'tables') show(draft, 'overview', overviewCard(draft));
  if (match.status === 'running') showPhaseBoard(draft);
  if (match.status === 'over' && 'lobby' in match.boards) retire(draft, 'lobby', lobbyCard(draft));
  const open = match.status === 'running' ? showQuestions(draft, match) : [];
  const invitation = isOpen(match) && match.invitation;
  if (invitation) {
    open.push(`invitation.${invitation.id}`);
    show(draft, `invitation.${invitation.id}`, invitationCard(draft, invitation), () => [invitation.person.id]);
  }
  for (const key of Object.keys(match.boards).filter((each) => !open.includes(each))) {
    const closed = (line: string): Card => ({ lines: [line], rows: [[panelButton(draft)]], tone: 'notice' });
    if (key.startsWith('invitation.')) retire(draft, key, notice(words.lobby.invitation.closed));
    if (key.startsWith('offer.')) retire(draft, key, closed(words.seats.callClosed));
    if (key.startsWith('petition.')) retire(draft, key, closed(words.host.petitionClosed));
  }
}

/** Makes the next sync post a board again. */
export function forgetBoard({ match }: Draft, key: string): void {
  if (key in match.boards) match.boards[key] = '';
}

/** Makes the next sync edit every board and panel, whatever it was last asked to show. */
export function redrawAll({ match }: Draft): void {
  for (const key of Object.keys(match.boards)) match.boards[key] = '';
  for (const panel of Object.values(match.panels)) panel.hash = '';
  if (match.status === 'running') match.desk = '';
}
