import { createHash } from 'node:crypto';
import type { Draft } from '../play/draft.js';

/** The deal with its salt. Posted at the end, so that anyone can check it against the hash posted at the start. */
export function sealedText({ match, game }: Draft): string {
  return `${match.salt} ${game.rules.dealText(match.state)}`;
}

export function sealHash(draft: Draft): string {
  return createHash('sha256').update(sealedText(draft)).digest('hex');
}
