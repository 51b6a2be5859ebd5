import { HOUR } from '../../lib/time/units.js';
import { shiftPhase } from '../play/clock.js';
import type { Draft } from '../play/draft.js';
import { announceClock } from '../play/live/notes.js';
import { declareLastRound } from '../play/phases.js';
import { running, type Snapshot } from '../state/snapshot.js';
import { timerOf } from '../state/time/phase.js';
import type { Use } from './effects.js';

/** The news leaves at least this share of a round in which to choose again, and need leave no more than the longest. */
const SHARE_TO_RECONSIDER = 1 / 4;
const LONGEST_TO_RECONSIDER = 3 * HOUR;

export function whyNotLastRound(snapshot: Snapshot): string | null {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const step = game.rules.lastRoundNow?.(match.state);
  if (!step) return words.host.noRounds;
  if ('refused' in step) return game.wording.refusal(step.refused, match.language);
  // Besides, a narrator has seen its result, and so would be picking the winner.
  return match.phase.clock.is === 'held'
    ? words.host.tooLateToFinish(game.wording.about(match.language).release)
    : null;
}

export function makeLastRound(draft: Draft, { log }: Use): undefined {
  const { phase, pause } = running(draft);
  const left = (timerOf(phase)?.deadline ?? Number.POSITIVE_INFINITY) - (pause?.since ?? draft.now);
  const needed = Math.min(Math.round(phase.length * SHARE_TO_RECONSIDER), LONGEST_TO_RECONSIDER);
  shiftPhase(draft, Math.max(0, needed - left));
  phase.earliestEnd = (pause?.since ?? draft.now) + needed;
  announceClock(draft, log());
  declareLastRound(draft);
}
