import type { Draft } from '../match/play/draft.js';
import type { Opening } from '../match/state/new-lobby.js';
import { holdData } from '../store/commit.js';
import { gameExists } from '../store/games.js';
import { openLobby } from './open-lobby.js';
import type { Sender } from './outbox/sender.js';
import { NoSuchGame, type ReadFirst } from './queue.js';
import type { Runtime } from './runtime.js';

/** A game whose id was committed before anything was done about it. */
export interface Planned extends Opening {
  id: string;
  /** The name of a thread to make for it under its venue. No other thread there may have that name. */
  thread?: string;
  /** Where the plan is stored. */
  plan: { table: 'Club' | 'Game'; id: string };
}

/**
 * Opens a planned game, and returns its channel. That takes a thread from Discord and then a commit, and is safe to
 * repeat after a crash anywhere between: the thread is found by its name, and the game by its id. `fill` gets the plan
 * as it is stored at that commit, since somebody in it may have been forgotten while the thread was being made.
 */
export async function openPlanned(
  runtime: Runtime,
  sender: Sender,
  planned: Planned,
  fill: (draft: Draft, plan: string) => void,
): Promise<string> {
  const { id, thread, venue: home } = planned;
  if (await gameExists(runtime.store, id)) return runtime.queue.read(id, ({ match }) => match.channelId);
  const venue = thread ? { ...home, channelId: await sender.openThread(home.channelId, thread), threads: false } : home;
  let stored: string | undefined;
  const readPlan: ReadFirst = async (tx) => {
    stored = await holdData(runtime.store, tx, planned.plan.table, planned.plan.id);
  };
  const seat = (draft: Draft): void => {
    if (stored === undefined) throw new NoSuchGame();
    if (draft.match.status === 'lobby') fill(draft, stored);
  };
  await openLobby(runtime, { ...planned, venue }, seat, readPlan);
  return venue.channelId;
}
