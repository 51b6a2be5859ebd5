import type { PhaseName, Room, Seat } from '../../games/contract.js';
import { type Card, notice, withNews } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { oneLine } from '../../lib/text.js';
import type { Draft } from '../play/draft.js';
import { answerByDm } from '../play/live/notes.js';
import { markLooked } from '../play/live/panels.js';
import { offerToSend } from '../play/live/pending-lines.js';
import { openRoomsOf, relay } from '../play/talk.js';
import { limits } from '../state/limits.js';
import { privateRoomOf, roomWords } from '../state/rooms.js';
import { seatOf } from '../state/seats.js';
import { running, type Snapshot, seatedAs } from '../state/snapshot.js';
import { phaseKey } from '../state/time/phase.js';
import type { Hearing } from './moves.js';
import type { Reading } from './reading.js';
import { hearSpoken } from './table-talk.js';
import { ADDRESS } from './text/tokens.js';

/* A DM that makes no move may be a line for a room. It is passed on only where its writer has asked for that. */

export interface Line {
  /** Discord's id for the DM. */
  id: string;
  userId: string;
  writtenAt: number;
  text: string;
  /** The phase of the last panel that came before it, if it is read late. After a restore, that can be one still to come. */
  shown?: PhaseName;
}

/** What one game could do with a line. */
export interface Prospect {
  /** Its writer has a room here, open or not. */
  hasRoom: boolean;
  looksLikeMove: boolean;
  /** Nothing in this game stands in the way of sending it unasked. */
  straight: boolean;
}

export function lineText(typed: string): string {
  return oneLine(typed.replaceAll(ADDRESS, ' '));
}

function isFromAnotherPhase(snapshot: Snapshot, { writtenAt, shown }: Line): boolean {
  const { phase } = running(snapshot);
  return writtenAt < phase.openedAt || (shown !== undefined && shown.number > phase.number);
}

/** The writer's only room, if they had tapped to send a line there in this phase before they wrote this one. */
function chosenRoom(snapshot: Snapshot, seat: Seat, line: Line): Room | undefined {
  const { seats, phase } = running(snapshot);
  const { talksTo } = at(seats, seat);
  const [room, second] = openRoomsOf(snapshot, seat);
  if (!talksTo || second || talksTo.room !== room?.id || talksTo.phase !== phaseKey(phase)) return undefined;
  const inDoubt = isFromAnotherPhase(snapshot, line) || (line.shown && phaseKey(line.shown) !== talksTo.phase);
  const fits = line.text !== '' && line.text.length <= limits.chatLength;
  return fits && !inDoubt && BigInt(line.id) > BigInt(talksTo.since) ? room : undefined;
}

export function prospectOf(snapshot: Snapshot, seat: Seat, line: Line, { sure, shape }: Reading): Prospect {
  const { state, relay: allowed } = running(snapshot);
  // Whoever is out has no move that a name alone could be a try at.
  const looksLikeMove = sure || (shape !== 'talk' && snapshot.game.rules.playing(state).includes(seat));
  const hasRoom = privateRoomOf(snapshot, seat) !== undefined || openRoomsOf(snapshot, seat).length > 0;
  return {
    hasRoom: allowed && hasRoom && line.text !== '',
    looksLikeMove,
    straight: !looksLikeMove && chosenRoom(snapshot, seat, line) !== undefined,
  };
}

/**
 * The game that a line goes to unasked, of all its writer's. A room that is closed counts against that too: an answer
 * to a partner, written just after their room closed, must not reach a room in another game.
 */
export function straightTo<T extends Prospect>(prospects: T[]): T | undefined {
  const [only, second] = prospects.filter(({ hasRoom }) => hasRoom);
  return only?.straight && !second && !prospects.some(({ looksLikeMove }) => looksLikeMove) ? only : undefined;
}

/** Returns whether it went. The game may have moved on while its writer was being looked up. */
export function sendStraight(draft: Draft, line: Line): boolean {
  const seat = draft.match.status === 'running' ? seatOf(draft.match, line.userId) : null;
  const room = seat !== null && chosenRoom(draft, seat, line);
  if (seat === null || !room) return false;
  answerByDm(draft, line.userId, notice(roomWords(draft, room.id).sent));
  relay(draft, room, seat, line.text);
  hearSpoken(draft, seat, line.text, room);
  return true;
}

function obstacle(draft: Draft, seat: Seat, line: Line): string | null {
  const { play, rooms } = draft.words;
  if (isFromAnotherPhase(draft, line)) return rooms.earlier;
  if (openRoomsOf(draft, seat).length === 0) return play.noRoom;
  return line.text.length > limits.chatLength ? play.tooLong(line.text.length, limits.chatLength) : null;
}

/** Answers a DM that made no move and did not go straight to a room. `question` is its answer as a move. */
export function answerLine(draft: Draft, line: Line, hearing: Hearing, question: Card): void {
  const seat = seatedAs(draft, { id: line.userId, name: '' });
  const { hasRoom, looksLikeMove } = prospectOf(draft, seat, line, hearing);
  const problem = hasRoom ? obstacle(draft, seat, line) : null;
  markLooked(draft, line.userId);
  if (hasRoom && problem === null)
    offerToSend(draft, seat, line, looksLikeMove || hearing.legal ? question : undefined);
  else answerByDm(draft, line.userId, problem === null || looksLikeMove ? question : withNews(problem, question));
}
