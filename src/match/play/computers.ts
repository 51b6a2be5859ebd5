import type { Phase } from '../../games/contract.js';
import { at } from '../../lib/lists.js';
import { SECOND } from '../../lib/time/units.js';
import { viewFor } from '../cards/render-context.js';
import { type Draft, livingPeople } from './draft.js';
import { placeMove } from './moves.js';
import { endIfComplete } from './phases.js';

const NAMES = ['Abacus', 'Bolt', 'Cog', 'Dynamo', 'Elbow', 'Flux', 'Gizmo', 'Hinge', 'Ingot', 'Jig', 'Ledger', 'Mint'];

/** How far through a public phase the computers have their turns: the first half is for people to talk. */
const PUBLIC_TURNS = [0.5, 0.7, 0.9];
const BRISK = 2 * SECOND;

export function computerName(index: number): string {
  const lap = Math.floor(index / NAMES.length);
  return at(NAMES, index % NAMES.length) + (lap === 0 ? '' : ` ${lap + 1}`);
}

/** The same moments for every computer seat, so that timing gives no role away. */
export function computerTimes(draft: Draft, phase: Phase, length: number): number[] {
  const { match, game, now } = draft;
  if (!match.seats.some(({ computer }) => computer !== null)) return [];
  if (phase.secret) return [now + BRISK];
  const peopleToMove = game.rules.awaited(match.state).some((seat) => match.seats[seat]?.userId);
  return PUBLIC_TURNS.map((share, index) => now + (peopleToMove ? length * share : BRISK * (index + 1) * 2));
}

function everyComputerMoves(draft: Draft, turn: number, stopWhenDecided: boolean): void {
  const { match, game, random } = draft;
  for (const [seat, { computer: character }] of match.seats.entries()) {
    if (character === null || (stopWhenDecided && game.rules.complete(match.state))) continue;
    const move = game.computer(viewFor(draft, seat), { random, character, turn });
    if (move) placeMove(draft, seat, move);
  }
}

export function computersTurn(draft: Draft): void {
  const { turn } = draft.match;
  if (!turn) return;
  turn.computersAt.shift();
  everyComputerMoves(draft, turn.computerTurns++, true);
  endIfComplete(draft);
}

/**
 * In a secret phase computers answer a person at once, so that its length depends on people alone. In a public one
 * they stop waiting when every person has moved.
 */
export function afterPerson(draft: Draft): void {
  const { match, game, now } = draft;
  const { turn } = match;
  if (turn?.heldUntil !== null || !match.seats.some(({ computer }) => computer !== null)) return;
  if (game.rules.phase(match.state)?.secret) {
    everyComputerMoves(draft, 0, false);
    return;
  }
  const people = livingPeople(draft);
  if (match.pause || game.rules.awaited(match.state).some((seat) => people.includes(seat))) return;
  turn.computersAt = turn.computersAt.map((time, index) => Math.min(time, now + BRISK * (index + 1)));
}
