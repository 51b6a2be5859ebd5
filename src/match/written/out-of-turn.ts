import { outOfTurnCard } from '../cards/talk/out-of-turn.js';
import type { Draft } from '../play/draft.js';
import { sendDm } from '../play/post.js';
import { seatOf } from '../state/seats.js';
import { running, type Snapshot, seatedAs } from '../state/snapshot.js';
import { type Addressed, isFromEarlierPhase } from './channel-message.js';

/** An edit, or a message from an earlier phase, may have been written while they were still in. */
export function needsReminder(snapshot: Snapshot, message: Addressed): boolean {
  const [{ match, game }, { userId, edited }] = [snapshot, message];
  if (match.status !== 'running' || edited || isFromEarlierPhase(snapshot, message)) return false;
  const seat = seatOf(match, userId);
  return seat !== null && game.rules.isOut?.(match.state, seat) === true && !match.talkedOutOfTurn.includes(userId);
}

/** It is private, so somebody whose DMs are closed goes without. */
export function remind(draft: Draft, userId: string): void {
  running(draft).talkedOutOfTurn.push(userId);
  const card = outOfTurnCard(draft, seatedAs(draft, { id: userId, name: '' }));
  sendDm(draft, userId, card, { lead: draft.words.written.outOfTurn.lead });
}
