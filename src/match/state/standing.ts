import { z } from 'zod';

/** A player's newest DM panel. Older ones have had their last edit, and are forgotten. */
export const panelSchema = z.object({
  /** It rides in the panel's first button through every edit, so a tap there can be told from a tap anywhere else. */
  marker: z.string(),
  /** The phase that it shows. Null once that has closed, and it has said how it went. */
  phase: z.string().nullable(),
  /** Of what it was last asked to show. */
  hash: z.string(),
  /** An edit has been queued, which could land after a tap's answer and undo it. */
  edited: z.literal(true).optional(),
  /** It was sent to bring news from their room, and they have not looked since. */
  unread: z.literal(true).optional(),
});
export type Panel = z.infer<typeof panelSchema>;

/** Stands for the marker of a panel that format 1 sent, which kept none. */
export const FORMAT_1_MARKER = '000000000000';

export function panelKey(userId: string, { marker }: Panel): string {
  return marker === FORMAT_1_MARKER ? `@${userId}` : `@${userId}.${marker}`;
}

/** A message, other than a panel or a board, that is true only for a while. */
export const noteSchema = z.object({
  kind: z.enum(['reminder', 'prod', 'warning', 'question']),
  key: z.string(),
  /** Null for one in the game's channel. */
  userId: z.string().nullable(),
  /** Whom it is about. */
  seats: z.array(z.number()),
  phase: z.object({ kind: z.string(), number: z.number() }),
  /** What it was last drawn from, for the kinds that must know. */
  basis: z.string().optional(),
  /** The channel that has its buttons instead, if their DMs were closed. */
  otherwiseIn: z.string().optional(),
});
export type Note = z.infer<typeof noteSchema>;
