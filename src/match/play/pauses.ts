import { patience } from '../state/limits.js';
import { paceOf } from '../state/match.js';
import { running } from '../state/snapshot.js';
import type { Pause } from '../state/time/phase.js';
import { wakingTime } from '../state/time/schedule.js';
import { shiftClocks } from './clock.js';
import type { Draft } from './draft.js';
import { abandon } from './ending.js';
import { announceClock } from './live/notes.js';
import { endIfComplete } from './phases.js';

/** Stops the clocks. Moves are still taken, but no phase ends. */
export function stopClocks(draft: Draft, why: Pause['why'], firm = false): void {
  const [match, { now }] = [running(draft), draft];
  const { pause } = match;
  const wait = why === 'host' ? patience.pause[paceOf(match)] : patience.broken;
  const times = { since: pause?.since ?? now, until: wakingTime(match, now + wait) };
  const hostPause = pause?.why === 'host' ? { until: pause.until, firm: pause.firm } : null;
  if (why === 'channel') match.pause = { why, ...times, hostPause };
  else match.pause = why === 'host' ? { why, ...times, firm } : { why, ...times };
}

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
