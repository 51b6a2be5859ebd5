import { z } from 'zod';
import { randomKey } from '../../match/state/ids.js';
import { type Outgoing, outgoingSchema } from '../../match/state/outgoing.js';
import { readStored, writeStored } from '../../match/state/stored.js';
import type { NewOutboxRow } from '../../store/outbox.js';
import { shardOfLane } from '../../store/shards.js';
import type { Services } from '../services.js';

/** The marker is put in the message, so that it can be recognised in the channel's history after a crash. */
const markedSchema = z.object({
  marker: z.string(),
  message: outgoingSchema,
  /** An earlier format wrote it, so the names in it have no tags. */
  untagged: z.literal(true).optional(),
});
export type Marked = z.infer<typeof markedSchema>;

const format1 = z.looseObject({ letter: z.unknown() }).transform((old) => ({ ...old, message: old.letter }));

const format2 = z.looseObject({}).transform((old) => ({ ...old, untagged: true }));

export function readOutgoing(data: string): Marked {
  return readStored(markedSchema, data, { 1: format1.parse, 2: format2.parse });
}

function laneOf(message: Outgoing): string {
  if (message.how === 'tables' || message.how === 'notify') return `${message.how}.${message.gameId}`;
  if (message.how === 'look-up') return `@${message.userId}`;
  if ('userId' in message.to) return `@${message.to.userId}`;
  return message.to.thread ? `${message.to.channelId}/${message.to.thread.key}` : message.to.channelId;
}

/** A message's lane, not its address, says which channel it is for: moving a game rewrites the lane. */
export function channelOf(lane: string): string {
  return lane.split('/')[0] ?? lane;
}

function priorityOf(message: Outgoing): number {
  if (message.how === 'tables') return 0;
  if (['look-up', 'remind', 'open-dm'].includes(message.how)) return 2;
  if ('post' in message && message.unhurried) return 3;
  return message.how === 'reply' || ('to' in message && 'channelId' in message.to) ? 0 : 1;
}

/** Where messages come from. With no server, they can only be DMs. */
interface Origin {
  gameId: string | null;
  clubId?: string;
  guildId: string | null;
}

export function toRows(services: Services, outgoing: Outgoing[], { gameId, clubId, guildId }: Origin): NewOutboxRow[] {
  const writtenAt = services.now();
  const turns = [0, 0, 0, 0];
  return outgoing.map((message) => {
    const [lane, priority] = [laneOf(message), priorityOf(message)];
    const turn = turns[priority] ?? 0;
    turns[priority] = turn + 1;
    const shard = shardOfLane(lane, guildId, services.shards.count);
    const retryAt = message.how === 'line' ? writtenAt + services.gatherMs : 0;
    const data = writeStored({ marker: ('post' in message && message.marker) || randomKey(6), message });
    return { gameId, clubId: clubId ?? null, shard, lane, priority, turn, writtenAt, retryAt, data };
  });
}
