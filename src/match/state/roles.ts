import type { Seat } from '../../games/contract.js';
import type { Frozen } from '../../lib/frozen.js';
import { isStranded, type Match, type Person, type Petition } from './match.js';
import { seatOf } from './seats.js';
import { livingPeople, type Snapshot } from './snapshot.js';

export function runsTheGame(match: Frozen<Match>, actor: Actor): boolean {
  return actor.id === match.host?.id || actor.id === match.narrator?.id || actor.moderates === match.guildId;
}

/** Whoever has sat keeps a stake in the result, even after leaving, and so does a host whom they appointed. */
export function hasStake(match: Frozen<Match>, actor: Actor): boolean {
  if (match.status === 'running' && match.sat.includes(actor.id)) return true;
  const independent = actor.moderates === match.guildId || actor.id === match.narrator?.id;
  return !independent && match.host?.limited === true;
}

/** Any player may rescue a game that has lost its channel, so that nobody can win by stranding it. */
export function mayRescue(match: Frozen<Match>, actor: Actor): boolean {
  return isStranded(match) && seatOf(match, actor.id) !== null;
}

export interface Actor extends Person {
  /** Where they hold Manage Server, if they act from there. */
  moderates: string | null;
  /** Their answer will appear in their DMs, apart from any desk that they have there. */
  besideDesk?: boolean;
}

export function votesNeeded(snapshot: Snapshot): number {
  return Math.floor(livingPeople(snapshot).length / 2) + 1;
}

export function backers(snapshot: Snapshot, { agreed }: Frozen<Petition>): Seat[] {
  return livingPeople(snapshot).filter((seat) => agreed.includes(seat));
}
