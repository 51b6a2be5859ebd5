import { z } from 'zod';
import { randomKey } from '../../match/state/ids.js';
import { type Outgoing, outgoingSchema } from '../../match/state/outgoing.js';
import { readStored, writeStored } from '../../match/state/stored.js';
import type { NewOutboxRow } from '../../store/outbox.js';
import { shardOfLane } from '../../store/shards.js';

/** The marker is put in the message, so that it can be recognised in the channel's history after a crash. */
const sealedSchema = z.object({ marker: z.string(), letter: outgoingSchema });

export type Sealed = z.infer<typeof sealedSchema>;

export function readOutgoing(data: string): Sealed {
  return readStored(sealedSchema, data);
}

function laneOf(letter: Outgoing): string {
  if (letter.how === 'look-up') return `@${letter.userId}`;
  if ('userId' in letter.to) return `@${letter.to.userId}`;
  return letter.to.thread ? `${letter.to.channelId}/${letter.to.thread.key}` : letter.to.channelId;
}

/** A letter's lane, not its address, says which channel it is for: moving a game rewrites the lane. */
export function channelOf(lane: string): string {
  return lane.split('/')[0] ?? lane;
}

function priorityOf(letter: Outgoing): number {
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

export function toRows(outgoing: Outgoing[], { gameId, guildId, shardCount, writtenAt }: Origin): NewOutboxRow[] {
  const turns = [0, 0, 0];
  return outgoing.map((letter) => {
    const [lane, priority] = [laneOf(letter), priorityOf(letter)];
    const turn = turns[priority] ?? 0;
    turns[priority] = turn + 1;
    const shard = shardOfLane(lane, guildId, shardCount);
    return { gameId, shard, lane, priority, turn, writtenAt, data: writeStored({ marker: randomKey(6), letter }) };
  });
}
