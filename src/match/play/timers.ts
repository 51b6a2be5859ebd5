import { gameOf } from '../../games/registry.js';
import type { Frozen } from '../../lib/frozen.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { patience } from '../state/limits.js';
import { type Match, paceOf, type Running } from '../state/match.js';
import { inSecretPhase, running } from '../state/snapshot.js';
import { isUnopened } from '../state/tables/progress.js';
import { lobbyExpiry, offerEnds } from '../state/time/schedule.js';
import { computersTurn } from './computers/moves.js';
import type { Draft } from './draft.js';
import { abandon } from './ending.js';
import { announceNote, reminderCard, sendNote } from './live/notes.js';
import { cancelLobby, startOnTime } from './lobby.js';
import { pauseRunsOut } from './pauses.js';
import { closePhase, endIfComplete, endPhase } from './phases.js';
import { callTheRoll } from './seats/departures.js';
import { offerExpires } from './seats/quitting.js';
import { dropUnopened, retryTables } from './tables/follow.js';

interface Due {
  at: number;
  /** It decides nothing, so it does not wait for DMs from downtime to be read. */
  prompt?: true;
  run(draft: Draft): void;
}

/** At a live table, where people may share a room, who is reminded must not show who has yet to act in secret. */
function remind(draft: Draft): void {
  const [match, { game, now }] = [running(draft), draft];
  const { clock, spent } = match.phase;
  if (clock.is === 'held' || !clock.timer) return;
  clock.timer.remindAt = null;
  if (clock.timer.deadline <= now) return;
  const [playing, awaited] = [game.rules.playing(match.state), game.rules.awaited(match.state)];
  const alike = inSecretPhase(draft) && paceOf(match) === 'live';
  const due = playing
    .filter((seat) => awaited.includes(seat) || (alike && !game.rules.silence(match.state, seat)))
    .filter((seat) => !spent.reminders.includes(seat));
  const card = reminderCard(draft);
  for (const seat of due)
    sendNote(draft, 'reminder', seat, card, { opening: { lead: '', priority: 'later', reminder: true } });
}

const CUE = 30 * SECOND;
const CUE_STEP = 5 * SECOND;
/** Nearer than this to the opening, a cue would only be noise. */
const CUE_MARGIN = 10 * SECOND;

/** A live debate is told when its time is nearly up, and again if it is extended. Time that is only given back brings no cue. */
function cues(match: Frozen<Running>, deadline: number): Due[] {
  const { length, spent } = match.phase;
  if (paceOf(match) !== 'live' || length < CUE + CUE_MARGIN) return [];
  const phase = gameOf(match.kind).rules.phase(match.state);
  if (!phase || phase.secret || phase.turns > 1 || spent.cue) return [];
  const run = (draft: Draft): void => {
    running(draft).phase.spent.cue = true;
    // After a restart it can be late.
    const left = Math.round((deadline - draft.now) / CUE_STEP) * CUE_STEP;
    if (left > 0) announceNote(draft, 'cue', { lines: [draft.words.play.cue(left / SECOND)], plain: true });
  };
  return [{ at: deadline - CUE, prompt: true, run }];
}

function allowEarlyEnd(draft: Draft): void {
  running(draft).phase.earliestEnd = undefined;
  endIfComplete(draft);
}

/** How long before a timed start the lobby's people are looked up. */
const ROLL_CALL = 2 * MINUTE;

function timers(match: Frozen<Match>): Due[] {
  const { values } = match;
  if (match.status === 'lobby') {
    if (typeof values.start === 'number') {
      const roll = match.rollCalledFor === values.start ? [] : [{ at: values.start - ROLL_CALL, run: callTheRoll }];
      return [...roll, { at: values.start, run: startOnTime }];
    }
    return [{ at: lobbyExpiry(match), run: (draft) => cancelLobby(draft, draft.words.lobby.expired) }];
  }
  if (match.status === 'tables' && match.tables.some(isUnopened)) {
    const retry = match.retryAt === null ? [] : [{ at: match.retryAt, run: retryTables }];
    return [{ at: lobbyExpiry(match), run: dropUnopened }, ...retry];
  }
  if (match.status !== 'running') return [];
  const { clock, closing, computers, openedAt, earliestEnd } = match.phase;
  if (match.pause) return [{ at: match.pause.until, run: pauseRunsOut }];
  if (clock.is === 'held') return [{ at: clock.until, run: (draft) => closePhase(draft, true) }];
  if (clock.is === 'opening') return [{ at: openedAt + patience.broken, run: abandon }];
  const { timer } = clock;
  const close = (draft: Draft): void => (closing?.byHand ? endPhase(draft, 'hand') : endIfComplete(draft, false));
  return [
    timer
      ? { at: timer.deadline, run: (draft) => endPhase(draft, 'deadline') }
      : { at: match.touchedAt + patience.unclocked[paceOf(match)], run: abandon },
    ...(earliestEnd === undefined ? [] : [{ at: earliestEnd, run: allowEarlyEnd }]),
    ...(closing ? [{ at: closing.at, run: close }] : []),
    ...(timer?.remindAt ? [{ at: timer.remindAt, run: remind }] : []),
    ...(timer ? cues(match, timer.deadline) : []),
    ...computers.slice(0, 1).map(({ at }) => ({ at, run: computersTurn })),
    ...match.offers.map((offer) => ({
      at: offerEnds(match, offer),
      run: (draft: Draft) => offerExpires(draft, offer),
    })),
  ];
}

function nextTimer(match: Frozen<Match>): Due | undefined {
  return timers(match).sort((a, b) => a.at - b.at)[0];
}

/** While DMs are unread the scheduler is held at the first timer that waits for them, so any input runs these. */
export function runPrompt(draft: Draft): void {
  if (!draft.unread) return;
  for (const { at, prompt, run } of timers(draft.match)) if (prompt && at <= draft.now) run(draft);
}

/** The one time that the database keeps for a game. */
export function dueAt(match: Frozen<Match>): number | null {
  return nextTimer(match)?.at ?? null;
}

/** Does whatever has fallen due, in order. It reads the match afresh, so a deadline that a move has beaten is gone. */
export function runDue(draft: Draft): void {
  const upTo = draft.unread ? draft.now - patience.unread : draft.now;
  for (let next = nextTimer(draft.match); next && next.at <= upTo; next = nextTimer(draft.match)) next.run(draft);
}
