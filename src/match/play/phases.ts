import type { GameEvent, Phase, Seat, Step } from '../../games/contract.js';
import { clip } from '../../lib/text.js';
import { postPanels } from '../cards/panel.js';
import { renderContext, viewFor } from '../cards/render-context.js';
import { postNarratorPanel } from '../host/panel.js';
import { patience } from '../state/limits.js';
import { paceOf, phaseKey, type Turn, usersAt, withdrawOffer } from '../state/match.js';
import type { Address } from '../state/outgoing.js';
import { Refusal } from '../state/refusal.js';
import { retirePhaseBoard, showPhaseBoard } from './boards.js';
import { deadlineFor, hasClock, lengthOf, reminderFor, shiftClocks, wakingTime } from './clock.js';
import { computerTimes } from './computers.js';
import { type Draft, openTurn, record } from './draft.js';
import { finish } from './ending.js';
import { judgeSilence } from './idleness.js';
import { announce } from './post.js';
import { dropIdleOffers } from './substitutes.js';

export type Cause = 'early' | 'deadline' | 'hand';

function newTurn(draft: Draft, phase: Phase, byItself: boolean): Turn {
  const { match, game, now } = draft;
  const length = lengthOf(match, game, phase.kind) * (paceOf(match) === 'live' ? phase.turns : 1);
  const deadline = hasClock(match) ? deadlineFor(match, now, length) : null;
  return {
    kind: phase.kind,
    number: phase.number,
    openedAt: now,
    length,
    deadline,
    remindAt: deadline === null ? null : reminderFor(match, now, deadline),
    heldUntil: null,
    computersAt: computerTimes(draft, phase, length),
    computerTurns: 0,
    excused: false,
    turnedAt: byItself ? now : null,
    decidedAt: null,
    quitting: [],
    spent: [],
    speeches: [],
  };
}

function tell(draft: Draft, events: GameEvent[], opened: boolean): void {
  const { match, game } = draft;
  const view = viewFor(draft, 'public');
  const news = events.filter(({ audience }) => audience === 'everyone');
  const names = game.wording.tableNames(view, match.language);
  for (const { card, table, ping = [] } of game.wording.announce(news, view, renderContext(draft), opened)) {
    const to: Address = { channelId: match.channelId };
    if (table !== undefined && match.threads) {
      to.thread = { key: `thread.${table}`, name: `${clip(names[table] ?? '', 80)} (${match.id.slice(-4)})` };
    }
    announce(draft, card, usersAt(match, ping), to);
  }
}

function openPhase(draft: Draft, phase: Phase, byItself: boolean): void {
  const { match, now } = draft;
  if (match.pause) {
    shiftClocks(draft, now - match.pause.since);
    match.pause.since = now;
  }
  match.turn = newTurn(draft, phase, byItself);
  match.petition = null;
  for (const player of match.seats) Object.assign(player, { active: false, redrawn: false });
}

/** Stores a step of the rules and tells everyone what they may know of it. */
export function applyStep(draft: Draft, step: Step<unknown, GameEvent>, byItself = false): void {
  const { match, game } = draft;
  const phase = game.rules.phase(step.state);
  const moved = !phase || !match.turn || phaseKey(phase) !== phaseKey(match.turn);
  const opened = moved && phase !== null;
  if (moved) retirePhaseBoard(draft);
  match.state = step.state;
  for (const event of step.events) record(draft, event);
  dropIdleOffers(draft);
  if (opened) openPhase(draft, phase, byItself);

  if (opened || step.events.length > 0) tell(draft, step.events, opened);
  if (!phase) finish(draft, null);
  const dealt: Seat[] = opened && phase.secret ? game.rules.playing(match.state) : [];
  if (opened) showPhaseBoard(draft);
  postPanels(draft, dealt, 'send');
  postPanels(
    draft,
    step.touched.filter((seat) => !dealt.includes(seat)),
    'edit',
  );
  if (moved) postNarratorPanel(draft, 'edit');
}

export function closePhase(draft: Draft, byItself: boolean): void {
  const { match, game } = draft;
  const { quitting } = openTurn(draft);
  record(draft, { type: 'move', audience: 'sealed', seat: null, move: { do: 'deadline' } });
  applyStep(draft, game.rules.close(match.state), byItself);
  for (const seat of quitting) if (match.turn && game.rules.playing(match.state).includes(seat)) quitSeat(draft, seat);
}

/** Stops taking moves. A narrator sees a secret phase's result first, and it waits for them a while. */
export function endPhase(draft: Draft, cause: Cause): void {
  const { match, game, now } = draft;
  const turn = openTurn(draft);
  const prod = turn.excused ? null : judgeSilence(draft, cause === 'deadline');
  if (match.narrator && game.rules.phase(match.state)?.secret) {
    turn.heldUntil = wakingTime(match, now + patience.hold[paceOf(match)]);
    turn.turnedAt = cause === 'hand' ? null : now;
    postNarratorPanel(draft, 'send');
  } else {
    closePhase(draft, cause !== 'hand');
  }
  prod?.();
}

/** DMs from downtime are read person by person, so a phase is not decided until everyone's have been. */
export function endIfComplete(draft: Draft, waitForUnread: boolean = draft.unread): void {
  const { match, game, now } = draft;
  const { turn } = match;
  if (turn?.heldUntil !== null || match.pause) return;
  const complete = game.rules.complete(match.state);
  turn.decidedAt = complete && waitForUnread ? (turn.decidedAt ?? now) : null;
  if (complete && !waitForUnread) endPhase(draft, 'early');
}

export function quitSeat(draft: Draft, seat: Seat): void {
  const { match, game } = draft;
  const step = game.rules.quit(match.state, seat);
  if ('refused' in step) throw new Refusal(game.wording.refusal(step.refused, match.language));
  const turn = openTurn(draft);
  if (match.petition?.seat === seat) match.petition = null;
  // A held result is settled already, and a quit before it came out would change it.
  if (turn.heldUntil !== null) {
    turn.quitting.push(seat);
    withdrawOffer(match, seat);
    return;
  }
  record(draft, { type: 'move', audience: 'sealed', seat, move: { do: 'quit' } });
  applyStep(draft, step);
}
