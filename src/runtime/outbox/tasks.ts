import { openingArrived } from '../../match/play/downtime.js';
import { departed } from '../../match/play/seats/departures.js';
import type { Task } from '../../match/state/messages/outgoing.js';
import type { NewOutboxRow, OutboxRow, Person } from '../../store/outbox.js';
import type { Runtime } from '../runtime.js';
import { updateTables } from '../tables.js';
import { learnDmChannel } from '../unread.js';
import { notifySubscribers } from './notify.js';
import type { Sender } from './sender.js';

interface Context {
  runtime: Runtime;
  sender: Sender;
  row: OutboxRow;
  person?: Person;
}

/** Each is safe to do twice, and returns any messages that it has for the outbox. */
type Handlers = {
  [Name in Task['task']]: (
    context: Context,
    task: Extract<Task, { task: Name }>,
  ) => Promise<NewOutboxRow[]> | Promise<void>;
};

export async function openDm({ runtime, sender, person }: Omit<Context, 'row'>, userId: string): Promise<string> {
  if (person?.dmChannelId) return person.dmChannelId;
  const channel = await sender.openDm(userId);
  // Stored before anything is sent there: an answer written during downtime is found through it.
  await learnDmChannel(runtime, userId, channel);
  return channel.id;
}

const handlers: Handlers = {
  /** The phase's opening went before it in its lane, and so has arrived in that place. */
  opened: ({ runtime, row }, { phase, to }) =>
    runtime.queue.change(row.gameId ?? '', (draft) => openingArrived(draft, phase, to)),

  /** Another process is watching for it to go, which shows that its lane has nothing older in flight. */
  barrier: async () => {},

  /** So that the channel is ready when the game needs it. */
  'open-dm': async (context, { to }) => void (await openDm(context, to.userId)),

  async 'look-up'({ runtime, sender, row }, { guildId, to: { userId } }) {
    if (row.gameId && !(await sender.isMember(guildId, userId)))
      await runtime.queue.change(row.gameId, (draft) => departed(draft, userId));
  },

  'adopt-cards': ({ runtime, row }, { after }) => runtime.adoptCards(row, after),

  tables: ({ runtime, sender }, { gameId }) => updateTables(runtime, sender, gameId),

  notify: ({ runtime, sender, row }, { alreadyTold }) => notifySubscribers(runtime, sender, row, alreadyTold),
};

export async function runTask<Name extends Task['task']>(
  context: Context,
  task: Extract<Task, { task: Name }> & { task: Name },
): Promise<NewOutboxRow[]> {
  const handler: Handlers[Name] = handlers[task.task];
  return (await handler(context, task)) ?? [];
}
