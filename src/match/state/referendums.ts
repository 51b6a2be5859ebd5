import type { Seat } from '../../games/contract.js';
import { livingPeople, running, type Snapshot } from './snapshot.js';

/** Each economy, and whether it will have Welfare in the next round. */
export function groupsOf(snapshot: Snapshot): { seats: Seat[]; on: boolean }[] {
  return snapshot.game.rules.regulation?.groups(running(snapshot).state) ?? [];
}

/** Its people who are still playing. Computers have no ballot. */
export function votersIn(snapshot: Snapshot, group: number): Seat[] {
  const seats = groupsOf(snapshot)[group]?.seats ?? [];
  return livingPeople(snapshot).filter((seat) => seats.includes(seat));
}
