import type { Seat } from '../../../games/contract.js';
import { at, range } from '../../../lib/lists.js';
import type { Player } from '../../state/match.js';
import { newPlayer } from '../../state/seats.js';
import { running } from '../../state/snapshot.js';
import { closesAt } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { endIfComplete } from '../phases.js';
import { seatSubstitute } from '../seats/substitutes.js';
import { afterPerson } from './moves.js';
import { computerTurns } from './turns.js';

const NAMES = ['Abacus', 'Bolt', 'Cog', 'Dynamo', 'Elbow', 'Flux', 'Gizmo', 'Hinge', 'Ingot', 'Jig', 'Ledger', 'Mint'];

function nameAt(index: number): string {
  const lap = Math.floor(index / NAMES.length);
  return at(NAMES, index % NAMES.length) + (lap === 0 ? '' : ` ${lap + 1}`);
}

export function newComputer({ match: { seats }, random }: Draft): Player {
  const taken = new Set(seats.map(({ name }) => name));
  const names = range(seats.length + 1).map(nameAt);
  const name = names.find((each) => !taken.has(each)) ?? '';
  const others = seats.flatMap(({ computer }) => computer ?? []);
  // Consecutive numbers from a random start give a table a mix of characters that nobody can predict from the names.
  return newPlayer(null, name, (others.length > 0 ? Math.max(...others) : random(1000)) + 1);
}

/** It plays on from the seat's view, and has its turns in what is left of the open phase. */
export function seatComputer(draft: Draft, seat: Seat): void {
  const { phase, state, pause } = running(draft);
  seatSubstitute(draft, seat, { ...newComputer(draft), tookOver: true });
  // While the game is paused its clocks stand at the moment it stopped.
  const now = pause?.since ?? draft.now;
  const turns = computerTurns({ ...draft, now }, state, Math.max(0, (closesAt(phase) ?? now + phase.length) - now));
  phase.computers = [...phase.computers, ...turns.filter((turn) => turn.seat === seat)].sort((a, b) => a.at - b.at);
  afterPerson(draft);
  endIfComplete(draft);
}
