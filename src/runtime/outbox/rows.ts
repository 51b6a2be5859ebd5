import { z } from 'zod';
import type { Read } from '../../match/play/draft.js';
import { randomKey } from '../../match/state/messages/ids.js';
import { laneOf } from '../../match/state/messages/lanes.js';
import type { Message, Priority, Task } from '../../match/state/messages/outgoing.js';
import { isPublic, type Outgoing, outgoingSchema, priorities } from '../../match/state/messages/outgoing.js';
import { readStored, writeStored } from '../../match/state/stored.js';
import { outgoingUpgrades } from '../../match/state/upgrades/outgoing.js';
import { addToOutbox, type NewOutboxRow } from '../../store/outbox.js';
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

export function readOutgoing(data: string): Marked {
  return readStored(markedSchema, data, outgoingUpgrades);
}

const taskPriorities: Record<Task['task'], Priority> = {
  opened: 'first',
  barrier: 'first',
  tables: 'first',
  'adopt-cards': 'first',
  notify: 'soon',
  'open-dm': 'later',
  'look-up': 'later',
};

function priorityOf(outgoing: Outgoing): Priority {
  if ('task' in outgoing) return taskPriorities[outgoing.task];
  return outgoing.priority ?? (isPublic(outgoing) ? 'first' : 'soon');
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
    const lane = 'to' in message ? laneOf(message.to) : `${message.task}.${message.gameId}`;
    const priority = priorities.indexOf(priorityOf(message));
    const turn = turns[priority] ?? 0;
    turns[priority] = turn + 1;
    const shard = shardOfLane(lane, guildId, services.shards.count);
    const retryAt = 'post' in message && message.how === 'line' ? writtenAt + services.gatherMs : 0;
    const data = writeStored({ marker: ('post' in message && message.marker) || randomKey(6), message });
    return { gameId, clubId: clubId ?? null, shard, lane, priority, turn, writtenAt, retryAt, data };
  });
}

/** For a DM that belongs to no game. `read` is recorded with it, so that what it answers is answered exactly once. */
export async function sendAlone(
  runtime: Services & { wakeOutbox(): void },
  dm: Omit<Message, 'how'>,
  read?: Read,
): Promise<void> {
  await addToOutbox(runtime.store, toRows(runtime, [{ how: 'send', ...dm }], { gameId: null, guildId: null }), read);
  runtime.wakeOutbox();
}
