import { participantsOf } from '../match/state/seats.js';
import { openGamesOf } from '../store/games.js';
import type { Runtime } from './runtime.js';

/** A game also names people who only guessed in it, or were asked to narrate it. The bot may not write to those first. */
export async function takesPart({ store, queue }: Runtime, userId: string): Promise<boolean> {
  for (const id of await openGamesOf(store, userId)) {
    if (await queue.read(id, ({ match }) => participantsOf(match).has(userId))) return true;
  }
  return false;
}
