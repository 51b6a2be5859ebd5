import { notice } from '../../lib/card.js';
import { renderContext } from '../cards/render-context.js';
import { postNarratorPanel } from '../host/panel.js';
import { patience } from '../state/limits.js';
import { type Match, paceOf } from '../state/match.js';
import { shiftClocks, wakingTime } from './clock.js';
import type { Draft } from './draft.js';
import { abandon } from './ending.js';
import { endIfComplete } from './phases.js';
import { announce } from './post.js';

type Why = NonNullable<Match['pause']>['why'];

/** Stops the clocks. Moves are still taken, but no phase ends. */
export function stopClocks({ match, now }: Draft, why: Why, firm = false): void {
  const wait = why === 'host' ? patience.pause[paceOf(match)] : patience.broken;
  const hosts = why === 'channel' && match.pause?.why === 'host' ? match.pause : null;
  match.pause = {
    why,
    since: match.pause?.since ?? now,
    until: wakingTime(match, now + wait),
    firm: hosts?.firm ?? firm,
    hostUntil: hosts?.until,
  };
}

export function restartClocks(draft: Draft, news: string): void {
  const { match, now } = draft;
  if (!match.pause) return;
  shiftClocks(draft, now - match.pause.since);
  if (match.pause.why !== 'host' && match.turn) match.turn.excused = true;
  match.pause = null;
  draft.retry = true;
  announce(draft, notice(news, renderContext(draft).clock));
  endIfComplete(draft);
}

export function pauseRunsOut(draft: Draft): void {
  if (draft.match.pause?.why !== 'host') {
    abandon(draft);
    return;
  }
  restartClocks(draft, draft.words.host.pauseRanOut);
  postNarratorPanel(draft, 'edit');
}
