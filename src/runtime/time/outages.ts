import { wakeUntil } from '../../match/play/downtime.js';
import { forgetShown } from '../../match/play/live/reconcile.js';
import { channelLost, channelRegained } from '../../match/play/outages.js';
import { creditServer } from '../../store/downtime.js';
import { gameIn, openGamesIn, placesIn } from '../../store/games.js';
import { boardsShownIn } from '../../store/outbox.js';
import { setRemoved } from '../../store/servers.js';
import type { Runtime } from '../runtime.js';

type MayPlayIn = (channelId: string) => boolean;

export async function permissionsChanged({ store, queue }: Runtime, guildId: string, may: MayPlayIn): Promise<void> {
  for (const { id, place } of await placesIn(store, guildId)) {
    if (place && !may(place)) await queue.change(id, (draft) => channelLost(draft, place, 'no-permission'));
  }
}

export async function messagesDeleted({ store, queue }: Runtime, messageIds: string[]): Promise<void> {
  for (const { gameId, key } of await boardsShownIn(store, messageIds)) {
    if (gameId) await queue.change(gameId, ({ match }) => forgetShown(match.shown, key));
  }
}

export async function channelDeleted({ store, queue }: Runtime, channelId: string): Promise<void> {
  const gameId = await gameIn(store, [channelId]);
  if (gameId) await queue.change(gameId, (draft) => channelLost(draft, channelId, 'no-channel'));
}

export function serverAvailable({ store, now }: Runtime, guildId: string): Promise<void> {
  return creditServer(store, guildId, now(), (lost) => wakeUntil(now(), lost));
}

export async function botRemoved(runtime: Runtime, guildId: string): Promise<void> {
  const { store, queue, now } = runtime;
  await serverAvailable(runtime, guildId);
  await setRemoved(store, guildId, now());
  for (const gameId of await openGamesIn(store, guildId)) {
    await queue.change(gameId, (draft) => channelLost(draft, draft.match.channelId, 'removed'));
  }
}

export async function botReturned({ store, queue }: Runtime, guildId: string): Promise<void> {
  await setRemoved(store, guildId, null);
  for (const gameId of await openGamesIn(store, guildId)) await queue.change(gameId, channelRegained);
}
