import type { Address } from './outgoing.js';

/* Messages in one lane leave in order, and lanes never wait for each other. This file alone knows how one is spelled. */

/** Begins a person's lane, and the key of each live message in their DMs. */
export const PERSON = '@';

/** Begins the key under which a group's thread is remembered. */
export const THREAD = 'thread.';

export function laneOfPerson(userId: string): string {
  return PERSON + userId;
}

export function laneOf(to: Address): string {
  if ('userId' in to) return laneOfPerson(to.userId);
  return to.thread ? `${to.channelId}/${to.thread.key}` : to.channelId;
}

export function personInLane(lane: string): string | null {
  return lane.startsWith(PERSON) ? lane.slice(PERSON.length) : null;
}

export function isDmLane(lane: string): boolean {
  return lane.startsWith(PERSON);
}

/** A message's lane, not its address, says which channel it is for: moving a game rewrites the lane. */
export function channelOf(lane: string): string {
  return lane.split('/')[0] ?? lane;
}
