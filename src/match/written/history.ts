import { notice, withButtons } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import type { Draft } from '../play/draft.js';
import { announce } from '../play/post.js';
import { seatOf } from '../state/seats.js';
import type { Snapshot } from '../state/snapshot.js';

/* What a game remembers of its channel, so that reading the history after a gap counts nothing that it should not. */

const UNHEEDED_KEPT = 20;

/** A time for which somebody's messages do not count. It begins with the message whose id is `from`. */
export interface Unheeded {
  from: string;
  until: number;
}

export function fallsIn({ from, until }: Unheeded, { id, at }: { id: string; at: number }): boolean {
  return BigInt(id) >= BigInt(from) && at < until;
}

export function markReadUpTo({ match }: Draft, messageId: string): void {
  if (match.status === 'running' && BigInt(messageId) > BigInt(match.readUpTo ?? 0)) match.readUpTo = messageId;
}

export function markUnheeded({ match }: Draft, userId: string, time: Unheeded): void {
  const seat = seatOf(match, userId);
  if (match.status === 'running' && seat !== null)
    match.unheeded = [...(match.unheeded ?? []), { seat, ...time }].slice(-UNHEEDED_KEPT);
}

export function isUnheeded({ match }: Snapshot, message: { id: string; userId: string; at: number }): boolean {
  const times = (match.status === 'running' && match.unheeded) || [];
  return times.some((time) => match.seats[time.seat]?.userId === message.userId && fallsIn(time, message));
}

/** Nothing up to this message will ever be counted, and the channel is told. */
export function giveUpHistory(draft: Draft, messageId: string): void {
  if (draft.match.status !== 'running') return;
  markReadUpTo(draft, messageId);
  announce(draft, withButtons(notice(draft.words.host.unread), panelButton(draft)));
}
