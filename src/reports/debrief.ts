import { gameOf, hasDebrief } from '../games/registry.js';
import type { Card } from '../lib/card.js';
import type { Finished } from '../match/state/match.js';
import type { Store } from '../store/store.js';
import { reportedEvents } from './finished.js';
import { inWorker } from './worker/run.js';

/** Null for a game that has none, or was cut short too soon for one. */
export async function debriefOf(store: Store, match: Finished): Promise<Card | null> {
  if (!hasDebrief(gameOf(match.kind), match.state)) return null;
  return inWorker('debrief', match, await reportedEvents(store, match));
}
