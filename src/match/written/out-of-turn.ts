import { outOfTurnCard } from '../cards/out-of-turn.js';
import type { Draft } from '../play/draft.js';
import { sendDm } from '../play/post.js';
import { seatOf } from '../state/seats.js';
import { running, type Snapshot, seatedAs } from '../state/snapshot.js';

interface Written {
  userId: string;
  at?: number;
  edited: boolean;
}

/** An edit, or a message from an earlier phase, may have been written while they were still in. */
export function needsReminder({ match, game, now }: Snapshot, { userId, at = now, edited }: Written): boolean {
  if (match.status !== 'running' || edited || at < match.phase.openedAt) return false;
  const seat = seatOf(match, userId);
  return seat !== null && game.rules.isOut?.(match.state, seat) === true && !match.talkedOutOfTurn.includes(userId);
}

/** It is private, so somebody whose DMs are closed goes without. */
export function remind(draft: Draft, userId: string): void {
  running(draft).talkedOutOfTurn.push(userId);
  const card = outOfTurnCard(draft, seatedAs(draft, { id: userId, name: '' }));
  sendDm(draft, userId, card, { lead: draft.words.written.outOfTurn.lead });
}
