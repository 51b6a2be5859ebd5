import type { Move, Seat } from '../../games/contract.js';
import { at } from '../../lib/lists.js';
import { seatPanel } from '../cards/panel.js';
import { renderContext } from '../cards/render-context.js';
import type { Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { phaseName, running, type Snapshot, seatedAs, viewFor } from '../state/snapshot.js';
import { parsePhaseKey, phaseKey } from '../state/time/phase.js';
import { afterPerson } from './computers/moves.js';
import { answerProposals } from './computers/promises.js';
import type { Draft } from './draft.js';
import { endIfComplete, placeMove } from './phases.js';
import { noteActivity } from './seats/idleness.js';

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
  /** It only took a move back, so their panel has nothing to show for it. */
  withdrew: boolean;
}

/** Only a stale phase is refused, never a stale revision: moves made at the same moment all count. */
export function checkPhase(snapshot: Snapshot, seat: Seat, phase?: string): void {
  const [open, { play }] = [running(snapshot).phase, snapshot.words];
  if (phase !== undefined && phase !== phaseKey(open))
    throw new Refusal(play.stale(phaseName(snapshot, parsePhaseKey(phase))), seatPanel(snapshot, seat));
  if (open.clock.is === 'held') throw new Refusal(play.tooLate(phaseName(snapshot, open)), seatPanel(snapshot, seat));
}

export function makeMove(draft: Draft, person: Person, { move, phase, id }: Input): Saved {
  const [match, { game, words }] = [running(draft), draft];
  const open = match.phase;
  const seat = seatedAs(draft, person);
  checkPhase(draft, seat, phase);
  const player = at(match.seats, seat);
  if (player.lastInput !== null && BigInt(id) <= BigInt(player.lastInput)) {
    throw new Refusal(words.play.overtaken, seatPanel(draft, seat));
  }
  const isTalk = placeMove(draft, seat, move);
  player.lastInput = id;
  match.touchedAt = draft.now;
  noteActivity(draft, seat);
  const text = game.wording.saved(viewFor(draft, seat), renderContext(draft), isTalk ? move : undefined);
  const withdrew = !isTalk && game.rules.awaited(match.state).includes(seat);
  if (isTalk) answerProposals(draft);
  afterPerson(draft);
  endIfComplete(draft);
  return { seat, text, withdrew, stands: draft.match === match && match.phase === open };
}
