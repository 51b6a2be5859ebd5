import { notice } from '../../lib/card.js';
import { formatLength } from '../../lib/time/length.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { renderContext } from '../cards/render-context.js';
import { shiftClocks, wakingTime } from './clock.js';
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
  const { turn, pause } = match;
  shiftClocks(draft, lost);
  if (pause) match.pause = { ...pause, since: pause.since + lost, until: wakingTime(match, pause.until + lost) };
  if (!turn || lost < NOTABLE.never || lost < Math.min(NOTABLE.always, turn.length / NOTABLE.share)) return;
  turn.excused = true;
  if (pause || turn.deadline === null) return;
  announce(draft, notice(words.play.downtime(formatLength(lost, match.language)), renderContext(draft).clock));
}
