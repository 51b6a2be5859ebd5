import { setTimeout as sleep } from 'node:timers/promises';

/** A move takes several turns of the event loop, so one turn would not be enough. */
const PAUSE_MS = 2;

/** Long work calls this between its steps, so that other games' moves are answered meanwhile. */
export function giveWay(): Promise<void> {
  return sleep(PAUSE_MS);
}
