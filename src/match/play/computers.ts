import { at } from '../../lib/lists.js';
import { inSecretPhase, livingPeople, running, viewFor } from '../state/snapshot.js';
import { BRISK } from './clock.js';
import type { Draft } from './draft.js';
import { endIfComplete, placeMove } from './phases.js';

const NAMES = ['Abacus', 'Bolt', 'Cog', 'Dynamo', 'Elbow', 'Flux', 'Gizmo', 'Hinge', 'Ingot', 'Jig', 'Ledger', 'Mint'];

export function computerName(index: number): string {
  const lap = Math.floor(index / NAMES.length);
  return at(NAMES, index % NAMES.length) + (lap === 0 ? '' : ` ${lap + 1}`);
}

function everyComputerMoves(draft: Draft, turn: number, stopWhenDecided: boolean): void {
  const [match, { game, random }] = [running(draft), draft];
  for (const [seat, { computer: character }] of match.seats.entries()) {
    if (character === null || (stopWhenDecided && game.rules.complete(match.state))) continue;
    const move = game.computer(viewFor(draft, seat), { random, character, turn });
    if (move) placeMove(draft, seat, move);
  }
}

export function computersTurn(draft: Draft): void {
  const { phase } = running(draft);
  phase.computersAt.shift();
  everyComputerMoves(draft, phase.computerTurns++, true);
  endIfComplete(draft);
}

/**
 * In a secret phase computers answer a person at once, so that its length depends on people alone. In a public one
 * they stop waiting when every person has moved.
 */
export function afterPerson(draft: Draft): void {
  const { match, game, now } = draft;
  if (match.status !== 'running' || match.phase.clock.is === 'held') return;
  if (!match.seats.some(({ computer }) => computer !== null)) return;
  if (inSecretPhase(draft)) {
    everyComputerMoves(draft, 0, false);
    return;
  }
  const people = livingPeople(draft);
  if (match.pause || game.rules.awaited(match.state).some((seat) => people.includes(seat))) return;
  match.phase.computersAt = match.phase.computersAt.map((time, index) => Math.min(time, now + BRISK * (index + 1)));
}
