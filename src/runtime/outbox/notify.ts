import { chunks } from '../../lib/lists.js';
import { afterQuiet } from '../../lib/time/quiet.js';
import { HOUR } from '../../lib/time/units.js';
import { lobbyOpenedCard } from '../../match/cards/notify.js';
import { MOST_PINGED, NOTIFY_REST_HOURS } from '../../match/state/limits.js';
import { paceOf } from '../../match/state/match.js';
import type { Outgoing } from '../../match/state/messages/outgoing.js';
import { peopleOf } from '../../match/state/seats.js';
import type { NewOutboxRow, OutboxRow } from '../../store/outbox.js';
import { candidatesFor, chosenFor, consider, unsubscribe } from '../../store/subscriptions.js';
import type { Runtime } from '../runtime.js';
import { toRows } from './rows.js';
import { NotYet, type Sender } from './sender.js';

/** Each costs a request to Discord. Those beyond it come first for the next lobby. */
const MOST_CONSIDERED = 4 * MOST_PINGED;

/**
 * The messages that tell subscribers of a lobby. Each person's outcome is stored as it is found, so after a crash or a
 * rate limit this goes on from there, and comes to the same messages.
 */
export async function notifySubscribers(
  runtime: Runtime,
  sender: Sender,
  row: OutboxRow,
  alreadyTold: string[],
): Promise<NewOutboxRow[]> {
  const { store, queue, now } = runtime;
  const lobbyId = row.gameId ?? '';
  const match = await queue.read(lobbyId, ({ match }) => match);
  if (match.status !== 'lobby') return [];
  // Quiet hours are for slow games, whose lobbies can wait for the morning.
  const wait = paceOf(match) === 'live' ? 0 : afterQuiet(now(), match) - now();
  if (wait > 0) throw new NotYet(wait);

  const { guildId, kind, channelId } = match;
  const call = { guildId, kind, lobbyId, restedBy: now() - NOTIFY_REST_HOURS * HOUR };
  const aware = new Set([...alreadyTold, ...peopleOf(match)]);
  for (const userId of await candidatesFor(store, call, MOST_CONSIDERED)) {
    if (aware.has(userId)) continue;
    const reach = await sender.reach(channelId, userId);
    if (reach === 'left') await unsubscribe(store, { guildId, userId });
    else await consider(store, call, userId, reach === 'sees' ? now() : undefined);
  }

  const chosen = await chosenFor(store, call);
  const messages = await queue.read(lobbyId, (draft) => {
    const post = { card: lobbyOpenedCard(draft, row.writtenAt) };
    const groups = draft.match.status === 'lobby' ? chunks(chosen, MOST_PINGED) : [];
    return groups.map((ping): Outgoing => ({ how: 'send', to: { channelId }, post: { ...post, ping } }));
  });
  return toRows(runtime, messages, { gameId: lobbyId, guildId });
}
