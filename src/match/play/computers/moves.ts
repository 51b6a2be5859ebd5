import type { Seat } from '../../../games/contract.js';
import { privateRoomOf } from '../../state/rooms.js';
import { inSecretPhase, livingPeople, running, viewFor } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { endIfComplete, endPhase, placeMove } from '../phases.js';
import { waitsForDefence } from './defence.js';
import { makePromises } from './promises.js';
import { BRISK, callOn, hearAccused, hurried, LAST_ROUND, lookAgain, peopleAreOut, roundOfTurns } from './turns.js';
import { turnOf, utter, voiceContext } from './voice.js';

/** Returns whether it did or said anything. What it says in public waits for its own turn, which is `aloud`. */
function takeTurn(draft: Draft, seat: Seat, round: number, aloud: boolean): boolean {
  const { game } = draft;
  const [view, turn] = [viewFor(draft, seat), turnOf(draft, seat, round)];
  const move = game.computer(view, turn);
  if (move && waitsForDefence(draft, seat, move)) return true;
  const context = voiceContext(draft, inSecretPhase(draft) && privateRoomOf(draft, seat)?.open === true);
  const remark = peopleAreOut(draft) ? null : game.voice?.remark(view, move, turn, context);
  if (remark && (aloud || remark.inRoom)) utter(draft, seat, remark);
  if (move) placeMove(draft, seat, move);
  if (remark?.asks !== undefined) callOn(draft, remark.asks, round);
  return Boolean(move || remark);
}

function everyComputerMoves(draft: Draft, round: number, aloud: boolean): void {
  const match = running(draft);
  for (const [seat, { computer }] of match.seats.entries()) {
    if (computer !== null && (inSecretPhase(draft) || !draft.game.rules.complete(match.state)))
      takeTurn(draft, seat, round, aloud);
  }
}

export function computersTurn(draft: Draft): void {
  const match = running(draft);
  const { phase, seats, values } = match;
  const turn = phase.computers.shift();
  if (!turn) return;
  if (turn.seat === null) makePromises(draft);
  if (turn.seat === null) everyComputerMoves(draft, turn.round, true);
  else if (seats[turn.seat]?.computer === null || !takeTurn(draft, turn.seat, turn.round, true)) {
    // One with nothing to add leaves no gap in the talk.
    const gap = (phase.computers[0]?.at ?? turn.at) - turn.at;
    if (gap <= BRISK) for (const each of phase.computers) each.at -= gap;
  }
  endIfComplete(draft);
  hearAccused(draft, turn.round);
  // Ruling: with only computers left, a vote that they have not settled does not wait for its deadline.
  const undecided = draft.match === match && match.phase === phase && !inSecretPhase(draft);
  if (undecided && phase.computers.length === 0 && peopleAreOut(draft) && values.early !== false)
    endPhase(draft, 'early');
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
    everyComputerMoves(draft, 0, false);
    return;
  }
  const { phase, state, pause } = match;
  const people = livingPeople(draft);
  if (pause || phase.defence === 'awaited') return;
  if (phase.computers.length === 0) phase.computers = roundOfTurns(draft, state, LAST_ROUND, now + BRISK, BRISK);
  if (!game.rules.awaited(state).some((seat) => people.includes(seat)))
    phase.computers = hurried(draft, phase.computers);
  hearAccused(draft, phase.computers[0]?.round ?? 0);
}

/** What they have just heard in public may change their votes. */
export function afterNews(draft: Draft): void {
  const { phase, pause } = running(draft);
  if (!pause && phase.defence !== 'awaited') lookAgain(draft);
  afterPerson(draft);
}
