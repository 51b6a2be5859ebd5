import { notice } from '../../lib/card.js';
import { formatLength } from '../../lib/time/length.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { renderContext } from '../cards/render-context.js';
import { wakingTime } from '../state/schedule.js';
import { shiftClocks } from './clock.js';
import type { Draft } from './draft.js';
import { announce } from './post.js';

/** Downtime is always given back. It is worth a message from five minutes, or a twentieth of the phase. */
const NOTABLE = { always: 5 * MINUTE, share: 20, never: 3 * SECOND };

/** Games due before this may have something to announce, and should not wait to be touched. */
export function wakeUntil(now: number, lost: number): number {
  return lost >= NOTABLE.always ? Number.MAX_SAFE_INTEGER : now + lost * NOTABLE.share;
}

export function giveBack(draft: Draft, lost: number): void {
  const { match, words } = draft;
  shiftClocks(draft, lost);
  if (match.status !== 'running') return;
  const { phase, pause } = match;
  if (pause) match.pause = { ...pause, since: pause.since + lost, until: wakingTime(match, pause.until + lost) };
  if (lost < NOTABLE.never || lost < Math.min(NOTABLE.always, phase.length / NOTABLE.share)) return;
  phase.excused = true;
  if (pause || phase.clock.is === 'manual') return;
  announce(draft, notice(words.play.downtime(formatLength(lost, match.language)), renderContext(draft).clock));
}
