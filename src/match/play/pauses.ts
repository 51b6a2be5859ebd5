import { running } from '../state/snapshot.js';
import { shiftClocks } from './clock.js';
import type { Draft } from './draft.js';
import { abandon } from './ending.js';
import { announceClock } from './live/notes.js';
import { endIfComplete } from './phases.js';

export function restartClocks(draft: Draft, news: string): void {
  const match = running(draft);
  if (!match.pause) return;
  // A phase that nobody has seen yet gets all its time back when they do.
  if (match.phase.clock.is !== 'opening') shiftClocks(draft, draft.now - match.pause.since);
  if (match.pause.why !== 'host') match.phase.excused = true;
  match.pause = null;
  draft.retry = true;
  announceClock(draft, news);
  endIfComplete(draft);
}

export function pauseRunsOut(draft: Draft): void {
  if (running(draft).pause?.why === 'host') restartClocks(draft, draft.words.host.pauseRanOut);
  else abandon(draft);
}
