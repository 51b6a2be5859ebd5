import { createHash } from 'node:crypto';
import { type Snapshot, stateOf } from './snapshot.js';

/** The deal with its salt. Posted at the end, so that anyone can check it against the hash posted at the start. */
export function sealedText(snapshot: Snapshot): string {
  return `${snapshot.match.salt} ${snapshot.game.rules.dealText(stateOf(snapshot))}`;
}

export function sealHash(snapshot: Snapshot): string {
  return createHash('sha256').update(sealedText(snapshot)).digest('hex');
}
