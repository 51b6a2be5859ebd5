import type { Seat } from '../../../games/contract.js';
import { shuffled } from '../../../lib/random.js';
import { SECOND } from '../../../lib/time/units.js';
import { inSecretPhase, livingPeople, running, viewFor } from '../../state/snapshot.js';
import { closesAt, type OpenPhase } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';

type Turns = OpenPhase['computers'];

/** Long enough to read a line before the next. */
export const BRISK = 6 * SECOND;
const FIRST_WORD = 6 * SECOND;
/** Long enough to read a line, and ask about it or vote. */
const TIME_TO_ANSWER = 15 * SECOND;
const RETORT = 3 * SECOND;
const AT_NIGHT = 2 * SECOND;
/** In a slow game the first round is over soon, so that whoever opened it sees a table that talks. */
const LONGEST_GAP = 15 * SECOND;

/** How far through a public phase each round of turns begins and ends. They decide nothing in the first. */
const ROUNDS = [
  [0, 0.45],
  [0.55, 0.75],
  [0.82, 0.95],
] as const;
export const LAST_ROUND = ROUNDS.length - 1;

function computersPlaying({ match, game }: Draft, state: unknown): Seat[] {
  return game.rules.playing(state).filter((seat) => match.seats[seat]?.computer !== null);
}

/** Each round is in an order of its own, drawn with no regard to roles. */
export function roundOfTurns(draft: Draft, state: unknown, round: number, from: number, gap: number): Turns {
  const seats = shuffled(computersPlaying(draft, state), draft.random);
  return seats.map((seat, place) => ({ at: from + place * gap, seat, round }));
}

/** For a phase with `length` to run. In a secret one they all move at one moment, so that timing tells nothing. */
export function computerTurns(draft: Draft, state: unknown, length: number): Turns {
  const { match, game, now } = draft;
  const { length: count } = computersPlaying(draft, state);
  if (!match.seats.some(({ computer }) => computer !== null)) return [];
  if (game.rules.phase(state)?.secret) return [{ at: now + AT_NIGHT, seat: null, round: 0 }];
  const turns = ROUNDS.flatMap(([begins, ends], round) => {
    const from = Math.max(length * begins, Math.min(FIRST_WORD, length / 10));
    return roundOfTurns(draft, state, round, now + from, Math.min(LONGEST_GAP, (length * ends - from) / count));
  });
  return game.rules.awaited(state).some((seat) => match.seats[seat]?.userId) ? turns : hurried(draft, turns);
}

/** People sat down to this game, and none of them is still in it. The computers then finish it quickly and quietly. */
export function peopleAreOut(draft: Draft): boolean {
  return draft.match.status === 'running' && draft.match.sat.length > 0 && livingPeople(draft).length === 0;
}

/** With nobody left to wait for. */
export function hurried(draft: Draft, turns: Turns): Turns {
  const gap = peopleAreOut(draft) ? 0 : BRISK;
  return turns.map((turn, place) => ({ ...turn, at: Math.min(turn.at, draft.now + BRISK + gap * place) }));
}

/** Puts off the turns to come until `quiet` has passed, as far as the deadline leaves room for them all. */
export function holdTurns(draft: Draft, quiet: number = TIME_TO_ANSWER): void {
  const { phase } = running(draft);
  const [next, last] = [phase.computers[0], phase.computers.at(-1)];
  if (!next || !last) return;
  const room = (closesAt(phase) ?? Number.POSITIVE_INFINITY) - SECOND - last.at;
  const delay = Math.max(0, Math.min(room, draft.now + quiet - next.at));
  for (const turn of phase.computers) turn.at += delay;
}

/** The round that a turn out of order belongs to: the seat's last, since the next may be one that waits for nobody. */
function roundReached(turns: Turns, seat: Seat): number {
  const next = turns.find((turn) => turn.seat === seat);
  return next ? Math.max(0, next.round - 1) : LAST_ROUND;
}

/** Every computer whose turn is a long way off gets one soon. */
export function lookAgain(draft: Draft): void {
  const [{ phase, state }, { now }] = [running(draft), draft];
  const seats = shuffled(computersPlaying(draft, state), draft.random);
  const gap = Math.min(BRISK, ((closesAt(phase) ?? Number.POSITIVE_INFINITY) - now) / (seats.length + 1));
  const soon = now + TIME_TO_ANSWER + gap * seats.length;
  const extra = seats
    .filter((seat) => !phase.computers.some((turn) => turn.seat === seat && turn.at <= soon))
    .map((seat, place) => ({
      at: Math.round(now + gap * (place + 1)),
      seat,
      round: roundReached(phase.computers, seat),
    }));
  phase.computers = [...phase.computers, ...extra].sort((a, b) => a.at - b.at);
}

/** A computer gets the next turn, and a person gets time to answer. */
export function callOn(draft: Draft, seat: Seat, round?: number): void {
  const { match, now } = draft;
  if (match.status !== 'running' || match.pause || inSecretPhase(draft)) return;
  const { phase, seats } = match;
  const computer = seats[seat]?.computer !== null;
  const [next] = phase.computers;
  if (next?.seat === seat && next.at <= now + RETORT) return;
  holdTurns(draft, computer ? RETORT + BRISK : TIME_TO_ANSWER);
  const at = Math.min(now + RETORT, next?.at ?? Number.POSITIVE_INFINITY);
  if (computer) phase.computers.unshift({ at, seat, round: round ?? roundReached(phase.computers, seat) });
}

/** Once a phase, whoever is nearly out is called on. */
export function hearAccused(draft: Draft, round: number): void {
  const { match, game } = draft;
  if (match.status !== 'running' || peopleAreOut(draft)) return;
  const { defences } = match.phase.spent;
  for (const seat of game.voice?.accused?.(viewFor(draft, 'public')) ?? []) {
    if (defences.includes(seat)) continue;
    defences.push(seat);
    callOn(draft, seat, round);
  }
}
