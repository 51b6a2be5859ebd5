import { notice, timestamp, withButtons } from '../../lib/card.js';
import { panelButton } from '../cards/render-context.js';
import { controlId } from '../state/ids.js';
import { patience } from '../state/limits.js';
import { type Match, paceOf, usersAt } from '../state/match.js';
import { computersTurn } from './computers.js';
import { type Draft, openTurn } from './draft.js';
import { abandon } from './ending.js';
import { cancelLobby, lobbyExpiry, startOnTime } from './lobby.js';
import { pauseRunsOut } from './pauses.js';
import { closePhase, endIfComplete, endPhase } from './phases.js';
import { sendDm } from './post.js';
import { offerEnds, offerExpires } from './substitutes.js';

interface Timer {
  at: number;
  run(draft: Draft): void;
}

/** Where being awaited would tell a secret, everyone gets the same reminder. */
function remind(draft: Draft): void {
  const { match, game, words, now } = draft;
  const turn = openTurn(draft);
  turn.remindAt = null;
  if (turn.deadline === null || turn.deadline <= now) return;
  const [playing, awaited] = [game.rules.playing(match.state), game.rules.awaited(match.state)];
  const secret = game.rules.phase(match.state)?.secret;
  const due = playing.filter((seat) => awaited.includes(seat) || (secret && !game.rules.silence(match.state, seat)));
  const card = withButtons(
    notice(words.play.reminder(game.wording.phaseName(turn, match.language), timestamp(turn.deadline, 'R'))),
    { ...panelButton(draft), style: 'primary' },
    { id: controlId('reminders', match.id, 'off'), label: words.play.remindersOff },
  );
  for (const userId of usersAt(match, due)) sendDm(draft, userId, card, 'remind');
}

function timers(match: Match): Timer[] {
  const { turn, pause, values } = match;
  if (match.status === 'lobby') {
    if (typeof values.start === 'number') return [{ at: values.start, run: startOnTime }];
    return [{ at: lobbyExpiry(match), run: (draft) => cancelLobby(draft, draft.words.lobby.expired) }];
  }
  if (!turn) return [];
  if (pause) return [{ at: pause.until, run: pauseRunsOut }];
  if (turn.heldUntil !== null) return [{ at: turn.heldUntil, run: (draft) => closePhase(draft, true) }];
  const abandonedAt = match.touchedAt + patience.unclocked[paceOf(match)];
  return [
    turn.deadline === null
      ? { at: abandonedAt, run: abandon }
      : { at: turn.deadline, run: (draft) => endPhase(draft, 'deadline') },
    ...(turn.decidedAt === null ? [] : [{ at: turn.decidedAt, run: (draft: Draft) => endIfComplete(draft, false) }]),
    ...(turn.remindAt === null ? [] : [{ at: turn.remindAt, run: remind }]),
    ...turn.computersAt.slice(0, 1).map((at) => ({ at, run: computersTurn })),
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
