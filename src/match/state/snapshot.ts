import type { PhaseName, Room, Seat, Viewer } from '../../games/contract.js';
import type { Game } from '../../games/game.js';
import { gameOf } from '../../games/registry.js';
import type { Frozen } from '../../lib/frozen.js';
import { type Words, words } from '../words/index.js';
import type { Match, Person } from './match.js';
import { Refusal } from './refusal.js';
import { seatOf } from './seats.js';

/** A match at one moment, for reading. Whatever draws a match gets this, and so cannot change it. */
export interface Snapshot {
  readonly match: Frozen<Match>;
  readonly game: Game;
  readonly words: Words;
  readonly now: number;
}

export function snapshotOf<M extends Frozen<Match>>(match: M, now: number): Snapshot & { match: M } {
  return { match, game: gameOf(match.kind), words: words[match.language], now };
}

/** The match as a game under way. An input that needs one is refused otherwise. */
export function running<S extends Snapshot>({ match, words }: S): Extract<S['match'], { status: 'running' }> {
  if (match.status === 'running') return match as Extract<S['match'], { status: 'running' }>;
  if (match.status === 'tables') throw new Refusal(words.tables.inThreads);
  throw new Refusal(match.status === 'lobby' ? words.play.notStarted : words.play.over);
}

export function stateOf({ match, words }: Snapshot): unknown {
  if ('state' in match) return match.state;
  throw new Refusal(words.play.notStarted);
}

export function viewFor(snapshot: Snapshot, viewer: Viewer): unknown {
  return snapshot.game.rules.view(stateOf(snapshot), viewer);
}

export function inSecretPhase({ match, game }: Snapshot): boolean {
  return match.status === 'running' && game.rules.phase(match.state)?.secret === true;
}

export function phaseName({ match, game }: Snapshot, phase: PhaseName): string {
  return game.wording.phaseName(phase, match.language);
}

/** The people, not computers, who still have moves to make. */
export function livingPeople({ match, game }: Snapshot): Seat[] {
  return match.status === 'running' ? game.rules.playing(match.state).filter((seat) => match.seats[seat]?.userId) : [];
}

/** The seat of the only person at the table, if there is just one. */
export function lonePerson({ match }: Snapshot): Seat | undefined {
  const seated = match.seats.flatMap(({ computer }, seat) => (computer === null ? seat : []));
  return seated.length === 1 ? seated[0] : undefined;
}

/** The computer players who can hear talk now: in their `room` in a secret phase, and in public in any other. */
export function listeners(snapshot: Snapshot, room?: Room): Seat[] {
  const { match, game } = snapshot;
  if (match.status !== 'running' || !game.voice?.answer || inSecretPhase(snapshot) !== (room !== undefined)) return [];
  const computers = game.rules.playing(match.state).filter((seat) => match.seats[seat]?.computer !== null);
  return room ? computers.filter((seat) => room.members.includes(seat)) : computers;
}

export function seatedAs({ match, words }: Snapshot, { id }: Person): Seat {
  const seat = seatOf(match, id);
  if (seat !== null) return seat;
  throw new Refusal(match.status === 'running' && match.sat.includes(id) ? words.play.seatless : words.play.outsider);
}

export function checkStillPlaying(snapshot: Snapshot, seat: Seat): void {
  const { state, phase } = running(snapshot);
  const quitting = phase.clock.is === 'held' && phase.clock.quitting.includes(seat);
  if (quitting || !snapshot.game.rules.playing(state).includes(seat))
    throw new Refusal(snapshot.words.seats.notPlaying);
}

/** Whoever has sat, or seen the secrets, can never take a seat. */
export function checkMaySit({ match, words }: Snapshot, { id }: Person): void {
  if (match.status !== 'running') return;
  if (match.sat.includes(id)) throw new Refusal(words.seats.satBefore);
  if (match.looked.includes(id)) throw new Refusal(words.seats.lookedBefore);
}
