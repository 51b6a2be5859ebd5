import type { Draft } from '../match/play/draft.js';
import type { Opening } from '../match/state/new-lobby.js';
import { gameExists } from '../store/games.js';
import { openLobby } from './open-lobby.js';
import type { Sender } from './outbox/sender.js';
import type { Runtime } from './runtime.js';

/** A game whose id was committed before anything was done about it. */
export interface Planned extends Opening {
  id: string;
  /** The name of a thread to make for it under its venue. No other thread there may have that name. */
  thread?: string;
}

/**
 * Opens a planned game, and returns its channel. That takes a thread from Discord and then a commit, and is safe to
 * repeat after a crash anywhere between: the thread is found by its name, and the game by its id.
 */
export async function openPlanned(
  runtime: Runtime,
  sender: Sender,
  planned: Planned,
  fill: (draft: Draft) => void,
): Promise<string> {
  const { id, thread, venue: home } = planned;
  if (await gameExists(runtime.store, id)) return runtime.queue.read(id, ({ match }) => match.channelId);
  const venue = thread ? { ...home, channelId: await sender.openThread(home.channelId, thread), threads: false } : home;
  await openLobby(runtime, { ...planned, venue }, (draft) => {
    if (draft.match.status === 'lobby') fill(draft);
  });
  return venue.channelId;
}
