import { z } from 'zod';
import { cardSchema } from '../../../lib/card.js';

const post = z.object({
  /** The plain text, which goes above any card. A lock screen can show it, so it never holds a secret. */
  text: z.string().optional(),
  ping: z.array(z.string()).optional(),
  /** What its notification says. With neither this nor a ping, a message makes no sound. */
  lead: z.string().optional(),
  card: cardSchema.optional(),
  /** The message that it answers. */
  replyTo: z.string().optional(),
});
export type Post = z.infer<typeof post>;

export const addressSchema = z.union([
  z.object({ userId: z.string() }),
  z.object({ channelId: z.string(), thread: z.object({ key: z.string(), name: z.string() }).optional() }),
]);
export type Address = z.infer<typeof addressSchema>;

/** Answers and channels come `first`, then DMs, then what can wait a little, and `last` what nobody is waiting for. */
export const priorities = ['first', 'soon', 'later', 'last'] as const;
export type Priority = (typeof priorities)[number];

const message = z.object({
  /**
   * `send` makes a new message. `show` edits a live message, or sends it if it is missing. `edit` edits one only if it
   * exists. A `line` is plain text that waits a moment, to share a message with those that follow it.
   */
  how: z.enum(['send', 'line', 'show', 'edit']),
  to: addressSchema,
  /** By default `first` for a channel, and `soon` for a DM. */
  priority: z.enum(priorities).optional(),
  post,
  /** Names a live message, so that its edits find it. */
  key: z.string().optional(),
  /** The person whose own words it carries. */
  author: z.string().optional(),
  /** Given where the match must know the message again. Otherwise the outbox makes one up. */
  marker: z.string().optional(),
  /** It is not sent to someone who has turned reminders off. */
  reminder: z.boolean().optional(),
  /** It is for a channel that the game has left or was never in, and is given up if that is out of reach. */
  leftBehind: z.boolean().optional(),
  /** It repeats for a thread what the channel is told, and is not sent where the channel stands in for the thread. */
  echo: z.boolean().optional(),
  /** The message to edit, where it is no live message. */
  messageId: z.string().optional(),
  /** What to say in a channel instead, if this is a DM and their DMs are closed. An edit's is an edit. */
  otherwise: z.object({ guildId: z.string(), channelId: z.string(), post }).optional(),
  /** It shows, by getting through, that a lost channel is back. */
  probe: z.boolean().optional(),
  /** Its card is replaced by the game's debrief, which is too slow to make inside a commit. */
  debrief: z.boolean().optional(),
});
export type Message = z.infer<typeof message>;

/** Work that needs Discord or has to wait its turn among messages. `runtime/outbox/tasks.ts` says what each does. */
const task = z.discriminatedUnion('task', [
  z.object({ task: z.literal('opened'), to: addressSchema, phase: z.string() }),
  z.object({ task: z.literal('barrier'), to: addressSchema }),
  z.object({ task: z.literal('open-dm'), to: z.object({ userId: z.string() }) }),
  z.object({ task: z.literal('look-up'), to: z.object({ userId: z.string() }), guildId: z.string() }),
  z.object({ task: z.literal('adopt-cards'), to: addressSchema, after: z.string().optional() }),
  z.object({ task: z.literal('tables'), gameId: z.string() }),
  z.object({ task: z.literal('notify'), gameId: z.string(), alreadyTold: z.array(z.string()) }),
]);
export type Task = z.infer<typeof task>;

export const outgoingSchema = z.union([message, task]);
export type Outgoing = Message | Task;

export function isPublic(outgoing: Outgoing): outgoing is Message {
  return 'post' in outgoing && 'channelId' in outgoing.to;
}

export function notifies({ ping = [], lead }: Post): boolean {
  return ping.length > 0 || lead !== undefined;
}

export function placeOf(to: Address): string {
  return ('thread' in to && to.thread?.key) || 'channel';
}
