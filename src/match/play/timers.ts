import { gameOf } from '../../games/registry.js';
import { notice, timestamp, withButtons } from '../../lib/card.js';
import { SECOND } from '../../lib/time/units.js';
import { panelButton } from '../cards/buttons.js';
import { controlId } from '../state/ids.js';
import { patience } from '../state/limits.js';
import { type Match, paceOf, type Running } from '../state/match.js';
import { lobbyExpiry, offerEnds } from '../state/schedule.js';
import { usersAt } from '../state/seats.js';
import { inSecretPhase, phaseName, running } from '../state/snapshot.js';
import { computersTurn } from './computers.js';
import type { Draft } from './draft.js';
import { abandon } from './ending.js';
import { cancelLobby, startOnTime } from './lobby.js';
import { pauseRunsOut } from './pauses.js';
import { closePhase, endIfComplete, endPhase } from './phases.js';
import { announceLine, sendDm } from './post.js';
import { offerExpires } from './quitting.js';

interface Timer {
  at: number;
  run(draft: Draft): void;
}

/** Where being awaited would tell a secret, everyone gets the same reminder. */
function remind(draft: Draft): void {
  const [match, { game, words, now }] = [running(draft), draft];
  const { clock } = match.phase;
  if (clock.is !== 'timed') return;
  clock.remindAt = null;
  if (clock.deadline <= now) return;
  const [playing, awaited] = [game.rules.playing(match.state), game.rules.awaited(match.state)];
  const secret = inSecretPhase(draft);
  const due = playing.filter((seat) => awaited.includes(seat) || (secret && !game.rules.silence(match.state, seat)));
  const card = withButtons(
    notice(words.play.reminder(phaseName(draft, match.phase), timestamp(clock.deadline, 'R'))),
    { ...panelButton(draft), style: 'primary' },
    { id: controlId('reminders', match.id, 'off'), label: words.play.remindersOff },
  );
  for (const userId of usersAt(match, due)) sendDm(draft, userId, card, 'remind');
}

const CUE = 30 * SECOND;
/** Nearer than this to the opening or to the deadline, a cue would only be noise. */
const CUE_MARGIN = 10 * SECOND;

/** A live debate is told when its time is nearly up, and again if it is given more. */
function cues(match: Running): Timer[] {
  const { clock, length, spent } = match.phase;
  if (clock.is !== 'timed' || paceOf(match) !== 'live' || length < CUE + CUE_MARGIN) return [];
  const phase = gameOf(match.kind).rules.phase(match.state);
  const key = `cue.${clock.deadline}`;
  if (!phase || phase.secret || phase.turns > 1 || spent.includes(key)) return [];
  const run = (draft: Draft): void => {
    spent.push(key);
    if (clock.deadline - draft.now > CUE - CUE_MARGIN) announceLine(draft, draft.words.play.cue(CUE / SECOND));
  };
  return [{ at: clock.deadline - CUE, run }];
}

function timers(match: Match): Timer[] {
  const { values } = match;
  if (match.status === 'lobby') {
    if (typeof values.start === 'number') return [{ at: values.start, run: startOnTime }];
    return [{ at: lobbyExpiry(match), run: (draft) => cancelLobby(draft, draft.words.lobby.expired) }];
  }
  if (match.status !== 'running') return [];
  const { clock, decidedAt, computersAt } = match.phase;
  if (match.pause) return [{ at: match.pause.until, run: pauseRunsOut }];
  if (clock.is === 'held') return [{ at: clock.until, run: (draft) => closePhase(draft, true) }];
  if (match.phase.unseenIn.length > 0) return [{ at: match.phase.openedAt + patience.broken, run: abandon }];
  return [
    clock.is === 'timed'
      ? { at: clock.deadline, run: (draft) => endPhase(draft, 'deadline') }
      : { at: match.touchedAt + patience.unclocked[paceOf(match)], run: abandon },
    ...(decidedAt === null ? [] : [{ at: decidedAt, run: (draft: Draft) => endIfComplete(draft, false) }]),
    ...(clock.is === 'timed' && clock.remindAt !== null ? [{ at: clock.remindAt, run: remind }] : []),
    ...cues(match),
    ...computersAt.slice(0, 1).map((at) => ({ at, run: computersTurn })),
    ...match.offers.map((offer) => ({
      at: offerEnds(match, offer),
      run: (draft: Draft) => offerExpires(draft, offer),
    })),
  ];
}

function nextTimer(match: Match): Timer | undefined {
  return timers(match).sort((a, b) => a.at - b.at)[0];
}

/** The one time that the database keeps for a game. */
export function dueAt(match: Match): number | null {
  return nextTimer(match)?.at ?? null;
}

/** Does whatever has fallen due, in order. It reads the match afresh, so a deadline that a move has beaten is gone. */
export function runDue(draft: Draft): void {
  for (let next = nextTimer(draft.match); next && next.at <= draft.now; next = nextTimer(draft.match)) next.run(draft);
}
