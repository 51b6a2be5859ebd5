import type { Snapshot } from '../state/snapshot.js';

/** A message in a game's channel. */
export interface Addressed {
  id: string;
  userId: string;
  channelId: string;
  /** Null where Discord withholds it. */
  text: string | null;
  /**
   * A `mention` is of the bot or of its role. A `reply` is to one of its messages, and mentions neither. Anything else
   * is `plain`, and so is a reply to another person.
   */
  by: 'mention' | 'reply' | 'plain';
  /** When it was written, which is long ago for one that is read from the channel's history. Left out, it is now. */
  at?: number;
  /** The key of the board that it replies to. Only looked up when the text is withheld. */
  board?: string;
  /** The lines of the bot's message that it replies to. Only looked up for someone who could be asking a computer. */
  repliedTo?: string[];
  edited: boolean;
}

/** Whether it was written before the open phase, as it may have been if it is read late. */
export function isFromEarlierPhase({ match, now }: Snapshot, { at = now }: Addressed): boolean {
  return match.status === 'running' && at < match.phase.openedAt;
}
