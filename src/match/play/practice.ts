import { notice } from '../../lib/card.js';
import { running, type Snapshot } from '../state/snapshot.js';
import { stopClocks } from './clock.js';
import type { Draft } from './draft.js';
import { announce } from './post.js';

/** A class has questions after practice, so the game pauses for whoever runs it. Returns the way to tell them so. */
export function waitForHost(draft: Draft): (() => void) | null {
  const match = running(draft);
  const host = match.narrator ?? match.host;
  if (!host || match.pause) return null;
  stopClocks(draft, 'host', { afterPractice: true });
  return () => announce(draft, notice(draft.words.host.afterPractice), [host.id]);
}

/** Advance would be taken for the way to begin, and would end the round instead. */
export function whyNotAdvance(snapshot: Snapshot): string | null {
  const { pause } = running(snapshot);
  return pause?.why === 'host' && pause.afterPractice ? snapshot.words.host.afterPractice : null;
}
