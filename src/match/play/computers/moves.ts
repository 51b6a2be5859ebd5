import type { Seat } from '../../../games/contract.js';
import { at } from '../../../lib/lists.js';
import { renderContext } from '../../cards/render-context.js';
import { inSecretPhase, livingPeople, running, viewFor } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { endIfComplete, placeMove } from '../phases.js';
import { BRISK, hurried, roundOfTurns } from './turns.js';
import { turnOf, utter } from './voice.js';

const NAMES = ['Abacus', 'Bolt', 'Cog', 'Dynamo', 'Elbow', 'Flux', 'Gizmo', 'Hinge', 'Ingot', 'Jig', 'Ledger', 'Mint'];

export function computerName(index: number): string {
  const lap = Math.floor(index / NAMES.length);
  return at(NAMES, index % NAMES.length) + (lap === 0 ? '' : ` ${lap + 1}`);
}

/** Returns whether it did or said anything. */
function takeTurn(draft: Draft, seat: Seat, round: number): boolean {
  const { game } = draft;
  const [view, turn] = [viewFor(draft, seat), turnOf(draft, seat, round)];
  const move = game.computer(view, turn);
  const remark = game.voice?.remark(view, move, turn, renderContext(draft));
  if (remark) utter(draft, seat, remark, false);
  if (move) placeMove(draft, seat, move);
  return Boolean(move || remark);
}

function everyComputerMoves(draft: Draft, round: number): void {
  const match = running(draft);
  for (const [seat, { computer }] of match.seats.entries()) {
    if (computer !== null && (inSecretPhase(draft) || !draft.game.rules.complete(match.state)))
      takeTurn(draft, seat, round);
  }
}

export function computersTurn(draft: Draft): void {
  const { phase, seats } = running(draft);
  const turn = phase.computers.shift();
  if (!turn) return;
  if (turn.seat === null) everyComputerMoves(draft, turn.round);
  else if (seats[turn.seat]?.computer === null || !takeTurn(draft, turn.seat, turn.round)) {
    // One with nothing to add leaves no gap in the talk.
    const gap = (phase.computers[0]?.at ?? turn.at) - turn.at;
    if (gap <= BRISK) for (const each of phase.computers) each.at -= gap;
  }
  endIfComplete(draft);
}

/**
 * In a secret phase computers answer a person at once, so that its length depends on people alone. In a public one
 * they stop waiting when every person has moved, and have another look if a person moves after their last.
 */
export function afterPerson(draft: Draft): void {
  const { match, game, now } = draft;
  if (match.status !== 'running' || match.phase.clock.is === 'held') return;
  if (!match.seats.some(({ computer }) => computer !== null)) return;
  if (inSecretPhase(draft)) {
    everyComputerMoves(draft, 0);
    return;
  }
  const { phase, state, pause } = match;
  const people = livingPeople(draft);
  if (pause) return;
  if (phase.computers.length === 0) phase.computers = roundOfTurns(draft, state, 2, now + BRISK, BRISK);
  if (!game.rules.awaited(state).some((seat) => people.includes(seat))) phase.computers = hurried(phase.computers, now);
}
