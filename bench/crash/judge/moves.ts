import type { Table } from '../play/table.js';
import { choiceIn, choiceOf, isSecret, NOTHING } from '../reading.js';
import { type Chapter, substitutedIn } from './course.js';
import type { Finding } from './finding.js';
import type { Outcome } from './outcomes.js';
import type { Sighting } from './sightings.js';

/** A move written this near to its deadline may fairly lose the race. */
const DEADLINE_MARGIN_MS = 2000;

/** `move` makes one lost move one finding, however many places show it. */
interface Loss {
  move: Outcome | string;
  what: string;
}

function madeBy(outcomes: Outcome[], seat: string, phase: string): Outcome[] {
  return outcomes.filter((each) => each.seat === seat && each.phase === phase && each.status !== 'refused');
}

function describe({ seat, choice, phase, attempt }: Outcome): string {
  return `${seat}’s ${attempt.written ? 'written' : 'tapped'} “${choice}” in ${phase}`;
}

function contradicted(outcomes: Outcome[], { seat, phase, choice, where, from, to }: Sighting): Loss[] {
  const made = madeBy(outcomes, seat, phase).filter(({ attempt }) => attempt.madeAt < to);
  const last = made.findLastIndex(({ status, toldAt }) => status === 'confirmed' && toldAt < from);
  const move = made[last];
  if ([move?.choice ?? NOTHING, ...made.slice(last + 1).map((each) => each.choice)].includes(choice)) return [];
  if (move) return [{ move, what: `${describe(move)} was confirmed, but ${where} later showed “${choice}”` }];
  return [
    { move: seat + phase, what: `${where} showed “${choice}” for ${seat} in ${phase}, which was not their move` },
  ];
}

/** Those of `wanted` that `available` does not have in the same order. */
function unmatched<T>(wanted: T[], choice: (each: T) => string, available: string[]): T[] {
  let next = 0;
  return wanted.filter((each) => {
    const found = available.indexOf(choice(each), next);
    if (found >= 0) next = found + 1;
    return found < 0;
  });
}

/** The script has every move, so a lost one shows there even when a later one has covered it up. */
function againstScript(outcomes: Outcome[], seat: string, { phase, moves }: Chapter): Loss[] {
  if (!moves) return [];
  const made = madeBy(outcomes, seat, phase);
  const kept = moves.filter(({ by }) => by === seat).map((move) => choiceOf({ verb: move.do, target: move.target }));
  const confirmed = made.filter(({ status }) => status === 'confirmed');
  const possible = made.map(({ choice }) => choice);
  return [
    ...unmatched(confirmed, ({ choice }) => choice, kept).map((move) => ({
      move,
      what: `${describe(move)} was confirmed, but is not in the replay script`,
    })),
    ...unmatched(kept, (choice) => choice, possible).map((choice) => ({
      move: seat + phase,
      what: `the replay script has “${choice}” for ${seat} in ${phase} more often than it was made`,
    })),
  ];
}

/** Whether the phase was bound to be still open when the bot came back, and no later move could overtake this one. */
function mustBeTaken(table: Table, outcomes: Outcome[], move: Outcome): boolean {
  const { written, phase, person, madeAt } = move.attempt;
  if (!written?.whileDown || written.msLeft < DEADLINE_MARGIN_MS || !isSecret(phase)) return false;
  if (person === table.replaced && substitutedIn(table)) return false;
  const others = outcomes.filter((each) => each !== move && each.seat === move.seat && each.status !== 'refused');
  const rivals = others.filter((each) => each.phase === phase);
  if (rivals.some(({ attempt }) => attempt.madeAt > madeAt)) return false;
  return table.plan.options.early === false || rivals.length === 0;
}

function mistold(table: Table, outcomes: Outcome[], move: Outcome): Loss[] {
  const { status, told, choice, phase, attempt } = move;
  if (status === 'confirmed' && choiceIn(told) !== choice) {
    return [{ move, what: `${describe(move)} was confirmed as “${choiceIn(told)}”` }];
  }
  const turnedAway = status === 'refused' || phase !== attempt.phase;
  if (!turnedAway || !mustBeTaken(table, outcomes, move)) return [];
  return [{ move, what: `${describe(move)} came in time while the bot was down, but got ${JSON.stringify(told)}` }];
}

export function judgeMoves(table: Table, course: Chapter[], outcomes: Outcome[], sightings: Sighting[]): Finding[] {
  const losses = [
    ...sightings.flatMap((sighting) => contradicted(outcomes, sighting)),
    ...course.flatMap((chapter) => table.players.flatMap(({ name }) => againstScript(outcomes, name, chapter))),
    ...outcomes.flatMap((move) => mistold(table, outcomes, move)),
  ];
  return losses
    .filter(({ move }, index) => losses.findIndex((each) => each.move === move) === index)
    .map(({ what }) => ({ kind: 'lost', what }));
}
