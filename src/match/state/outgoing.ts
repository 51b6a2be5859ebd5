import { z } from 'zod';
import { cardSchema } from '../../lib/card.js';

const post = z.object({
  /** The plain text above the card. A lock screen shows it, so it never holds a secret. */
  text: z.string().optional(),
  ping: z.array(z.string()).optional(),
  card: cardSchema.optional(),
  /** It makes no sound, unless it pings somebody. */
  silent: z.boolean().optional(),
  /** The message that it answers. */
  replyTo: z.string().optional(),
});
export type Post = z.infer<typeof post>;

const address = z.union([
  z.object({ userId: z.string() }),
  z.object({ channelId: z.string(), thread: z.object({ key: z.string(), name: z.string() }).optional() }),
]);
export type Address = z.infer<typeof address>;

export const outgoingSchema = z.discriminatedUnion('how', [
  z.object({
    /**
     * `send` makes a new message. `show` edits a board, or sends it if it is missing. `edit` edits one only if it
     * exists. `reply` and `remind` are sends that go first and last in a queue. A `line` is plain text that waits a moment,
     * to share a message with those that follow it.
     */
    how: z.enum(['send', 'line', 'show', 'edit', 'reply', 'remind']),
    to: address,
    post,
    board: z.string().optional(),
    /** The person whose own words it carries. */
    author: z.string().optional(),
    /** Given where the match must know the message again. Otherwise the outbox makes one up. */
    marker: z.string().optional(),
    /** Nobody is waiting for it, so it goes after everything else. */
    unhurried: z.boolean().optional(),
    /** The message to edit, where it belongs to no game and so is no board. */
    messageId: z.string().optional(),
    /** What to say in a channel instead, if this is a DM and their DMs are closed. An edit's is an edit. */
    otherwise: z.object({ guildId: z.string(), channelId: z.string(), post, board: z.string().optional() }).optional(),
    /** It shows, by getting through, that a lost channel is back. */
    probe: z.boolean().optional(),
    /** Its card is replaced by the game's debrief, which is too slow to make inside a commit. */
    debrief: z.boolean().optional(),
  }),
  /** Nothing is sent. When its turn comes, the phase's opening, which went before it, has arrived in that place. */
  z.object({ how: z.literal('opened'), to: address, phase: z.string() }),
  /** Nothing is sent. The person's DM channel is opened, to be ready when the game needs it. */
  z.object({ how: z.literal('open-dm'), to: z.object({ userId: z.string() }) }),
  /** Nothing is sent. The tables of this divided lobby are opened, if need be, and its overview is brought up to date. */
  z.object({ how: z.literal('tables'), gameId: z.string() }),
  /** Those who pressed Notify me are found, and pings for them join the outbox. */
  z.object({ how: z.literal('notify'), gameId: z.string(), alreadyTold: z.array(z.string()) }),
  z.object({ how: z.literal('look-up'), guildId: z.string(), userId: z.string() }),
]);
export type Outgoing = z.infer<typeof outgoingSchema>;
export type Message = Exclude<Outgoing, { how: 'tables' | 'notify' | 'look-up' | 'opened' | 'open-dm' }>;

export function placeOf(to: Address): string {
  return ('thread' in to && to.thread?.key) || 'channel';
}

/** Put before the key of a board in the channel that a game has just moved from. */
export const LEFT_BEHIND = 'left.';
