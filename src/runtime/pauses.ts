import { shiftClocks, wakingTime } from './clock.js';
import type { Draft } from './draft.js';
import { finish } from './ending.js';
import { postNarratorPanel } from './host-panel.js';
import { patience } from './limits.js';
import { type Match, paceOf } from './match.js';
import { endIfComplete } from './phases.js';
import { announce, notice } from './post.js';
import { stageOf } from './stage.js';

type Why = NonNullable<Match['pause']>['why'];

/** Stops the clocks. Moves are still taken, but no phase ends. */
export function stopClocks({ match, now }: Draft, why: Why): void {
  const wait = why === 'host' ? patience.pause[paceOf(match)] : patience.broken;
  match.pause = { why, since: match.pause?.since ?? now, until: wakingTime(match, now + wait) };
}

export function restartClocks(draft: Draft, news: string): void {
  const { match, now } = draft;
  if (!match.pause) return;
  shiftClocks(draft, now - match.pause.since);
  if (match.pause.why !== 'host' && match.turn) match.turn.excused = true;
  match.pause = null;
  draft.retry = true;
  announce(draft, notice(news, stageOf(draft).clock));
  endIfComplete(draft);
}

export function pauseRunsOut(draft: Draft): void {
  if (draft.match.pause?.why !== 'host') {
    finish(draft, draft.words.play.abandoned);
    return;
  }
  restartClocks(draft, draft.words.host.pauseRanOut);
  postNarratorPanel(draft, 'edit');
}
