import type { Move, Seat } from '../../games/contract.js';
import { at } from '../../lib/lists.js';
import { seatPanel } from '../cards/panel.js';
import { renderContext, viewFor } from '../cards/render-context.js';
import { recount } from '../host/petitions.js';
import { type Person, parsePhaseKey, phaseKey, seatOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { afterPerson } from './computers.js';
import { type Draft, openTurn, record } from './draft.js';
import { noteActivity } from './idleness.js';
import { applyStep, endIfComplete, quitSeat } from './phases.js';

export interface Input {
  move: Move;
  /** The phase that the button was made for. A written move is for whichever is open. */
  phase?: string;
  /** Discord's id for the click or message. */
  id: string;
}

export interface Saved {
  seat: Seat;
  /** The confirmation, worded before the move could end its phase. */
  text: string;
  /** Whether the phase is still the one that the move was made in. */
  stands: boolean;
}

export function seatedAs(draft: Draft, { id }: Person): Seat {
  const { match, words } = draft;
  const seat = seatOf(match, id);
  if (seat !== null) return seat;
  throw new Refusal(match.sat.includes(id) ? words.play.seatless : words.play.outsider);
}

/** Only a stale phase is refused, never a stale revision: moves made at the same moment all count. */
export function checkPhase(draft: Draft, seat: Seat, phase?: string): void {
  const { match, game, words } = draft;
  const turn = openTurn(draft);
  if (phase !== undefined && phase !== phaseKey(turn)) {
    const name = game.wording.phaseName(parsePhaseKey(phase), match.language);
    throw new Refusal(words.play.stale(name), seatPanel(draft, seat));
  }
  if (turn.heldUntil !== null) {
    throw new Refusal(words.play.tooLate(game.wording.phaseName(turn, match.language)), seatPanel(draft, seat));
  }
}

/** The one way a move reaches the rules, from people and computer players alike. */
export function placeMove(draft: Draft, seat: Seat, move: Move): void {
  const { match, game } = draft;
  const step = game.rules.move(match.state, seat, move);
  if ('refused' in step) throw new Refusal(game.wording.refusal(step.refused, match.language));
  record(draft, { type: 'move', audience: 'sealed', seat, move: step.made ?? move });
  applyStep(draft, step);
}

export function makeMove(draft: Draft, person: Person, { move, phase, id }: Input): Saved {
  const { match, game, words } = draft;
  const turn = openTurn(draft);
  const seat = seatedAs(draft, person);
  checkPhase(draft, seat, phase);
  const player = at(match.seats, seat);
  if (player.lastInput !== null && BigInt(id) <= BigInt(player.lastInput)) {
    throw new Refusal(words.play.overtaken, seatPanel(draft, seat));
  }
  placeMove(draft, seat, move);
  player.lastInput = id;
  match.touchedAt = draft.now;
  noteActivity(draft, seat);
  const text = game.wording.saved(viewFor(draft, seat), renderContext(draft));
  afterPerson(draft);
  endIfComplete(draft);
  return { seat, text, stands: match.turn === turn };
}

export function quit(draft: Draft, seat: Seat): void {
  quitSeat(draft, seat);
  afterPerson(draft);
  endIfComplete(draft);
  recount(draft);
}
