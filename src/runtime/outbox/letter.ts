import { z } from 'zod';
import type { Card } from '../../games/card.js';
import type { NewLetter } from '../../store/letters.js';
import { shardOfLane } from '../../store/shards.js';
import { randomKey } from '../ids.js';
import { readStored, writeStored } from '../stored.js';

const button = z.object({
  id: z.string(),
  label: z.string(),
  style: z.enum(['primary', 'success', 'danger']).optional(),
});
const menu = z.object({
  id: z.string(),
  placeholder: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string(), description: z.string().optional() })),
});
const card: z.ZodType<Card> = z.object({
  title: z.string().optional(),
  lines: z.array(z.string()),
  rows: z.array(z.union([z.array(button), menu])).optional(),
  tone: z.enum(['night', 'day', 'money', 'notice', 'ending']).optional(),
});

const post = z.object({
  /** The plain text above the card. A lock screen shows it, so it never holds a secret. */
  text: z.string().optional(),
  ping: z.array(z.string()).optional(),
  card,
});
export type Post = z.infer<typeof post>;

const address = z.union([
  z.object({ userId: z.string() }),
  z.object({ channelId: z.string(), thread: z.object({ key: z.string(), name: z.string() }).optional() }),
]);
export type Address = z.infer<typeof address>;

const letterSchema = z.discriminatedUnion('how', [
  z.object({
    /**
     * `send` makes a new message. `show` edits a board, or sends it if it is missing. `edit` edits one only if it
     * exists. `reply` and `remind` are sends that go first and last in a queue.
     */
    how: z.enum(['send', 'show', 'edit', 'reply', 'remind']),
    to: address,
    post,
    board: z.string().optional(),
    /** The message to edit, where it belongs to no game and so is no board. */
    messageId: z.string().optional(),
    /** It shows, by getting through, that a lost channel is back. */
    probe: z.boolean().optional(),
    /** Its card is replaced by the game's debrief, which is too slow to make inside a commit. */
    debrief: z.boolean().optional(),
  }),
  z.object({ how: z.literal('look-up'), guildId: z.string(), userId: z.string() }),
]);
export type Letter = z.infer<typeof letterSchema>;
export type Message = Exclude<Letter, { how: 'look-up' }>;

/** The marker is put in the message, so that it can be recognised in the channel's history after a crash. */
const sealedSchema = z.object({ marker: z.string(), letter: letterSchema });
export type Sealed = z.infer<typeof sealedSchema>;

export function readLetter(data: string): Sealed {
  return readStored(sealedSchema, data);
}

function laneOf(letter: Letter): string {
  if (letter.how === 'look-up') return `@${letter.userId}`;
  if ('userId' in letter.to) return `@${letter.to.userId}`;
  return letter.to.thread ? `${letter.to.channelId}/${letter.to.thread.key}` : letter.to.channelId;
}

/** A letter's lane, not its address, says which channel it is for: moving a game rewrites the lane. */
export function channelOf(lane: string): string {
  return lane.split('/')[0] ?? lane;
}

function priorityOf(letter: Letter): number {
  if (letter.how === 'look-up' || letter.how === 'remind') return 2;
  return letter.how === 'reply' || 'channelId' in letter.to ? 0 : 1;
}

/** Where letters come from. With no server, they can only be DMs. */
export interface Origin {
  gameId: string | null;
  guildId: string | null;
  shardCount: number;
  writtenAt: number;
}

export function toRows(letters: Letter[], { gameId, guildId, shardCount, writtenAt }: Origin): NewLetter[] {
  const turns = [0, 0, 0];
  return letters.map((letter) => {
    const [lane, priority] = [laneOf(letter), priorityOf(letter)];
    const turn = turns[priority] ?? 0;
    turns[priority] = turn + 1;
    const shard = shardOfLane(lane, guildId, shardCount);
    return { gameId, shard, lane, priority, turn, writtenAt, data: writeStored({ marker: randomKey(6), letter }) };
  });
}
