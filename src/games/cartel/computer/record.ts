import { best } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { inCartel } from '../roles/index.js';
import { type Cast, choiceOf, type Stance } from '../rules/state.js';
import { majority, votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';

/** A vote, with how the count stood just before it. */
export interface Moment extends Cast {
  from: Stance;
  /** The votes that `from` and `to` had, this voter's own included. */
  had: { from: number; to: number };
}

/** Keeps the last result, for something that one turn asks many times of a list that never changes. */
export function once<List extends object, Result>(work: (list: List) => Result): (list: List) => Result {
  let last: { list: List; result: Result } | undefined;
  return (list) => {
    if (last?.list !== list) last = { list, result: work(list) };
    return last.result;
  };
}

const [replayed, dawns] = [once(replay), once(byDawn)];

/** Every vote of the game, replayed. */
export function momentsOf({ votes }: View): Moment[] {
  return replayed(votes);
}

/** Who had the most votes in each ballot that has closed. */
export const leadersOf = once((ballots: View['ballots']): (Seat | undefined)[] =>
  ballots.map(({ votes }) => best(votedFor(votes), (seat) => votersFor(votes, seat).length).at(0)),
);

function replay(votes: Cast[]): Moment[] {
  const [standing, counts] = [new Map<Seat, Stance>(), new Map<Stance, number>()];
  return votes.map(({ day, revote, by, to }, index) => {
    if (votes[index - 1]?.day !== day || votes[index - 1]?.revote !== revote)
      for (const each of [standing, counts]) each.clear();
    const from = standing.get(by) ?? 'none';
    const had = { from: counts.get(from) ?? 0, to: counts.get(to) ?? 0 };
    standing.set(by, to);
    counts.set(from, Math.max(0, had.from - 1)).set(to, had.to + 1);
    return { day, revote, by, to, from, had };
  });
}

/** Whether the whole table knows a seat to be in the cartel, or not to be. Null where it does not. */
export function shownMember(view: View, seat: Seat): boolean | null {
  const how = view.left.find((gone) => gone.seat === seat)?.how;
  if (how === 'vote') return inCartel(view.roles[seat]);
  return view.causes && (how === 'bankrupt' || how === 'inspection') ? how === 'inspection' : null;
}

function byDawn(left: View['left']): Map<number, Seat[]> {
  const gone = new Map<number, Seat[]>();
  for (const { seat, day, how } of left) {
    if (how !== 'vote' && how !== 'quit') gone.set(day, [...(gone.get(day) ?? []), seat]);
  }
  return gone;
}

/** Who left at each dawn, by day. */
export function dawnsOf({ left }: View): ReadonlyMap<number, Seat[]> {
  return dawns(left);
}

/** That night has passed, and nobody left at its dawn. */
export function wasQuiet(view: View, night: number): boolean {
  const passed = night >= view.firstNight && night < view.day + Number(view.phase !== 'night');
  return passed && !dawnsOf(view).has(night);
}

/** As far as the table knows, putting out one honest player would give the cartel the game. */
export function lastChance(view: View): boolean {
  const shown = view.left.filter(({ seat, how }) => how === 'vote' && shownMember(view, seat)).length;
  const caught = [...dawnsOf(view).values()].filter((gone) => gone.length > 1).length;
  return view.living.length - 1 <= 2 * (view.cartelSize - shown - caught);
}

export function backing(view: View, seat: Seat): number {
  return view.ballot.votes.filter(({ by, target }) => target === seat && by !== view.me).length;
}

/** How many more votes would put a seat out. */
export function votesToGo({ ballot }: View, seat: Seat): number {
  return majority(ballot) - votersFor(ballot.votes, seat).length;
}

export function myVote(view: View): Seat | null {
  return view.me === null ? null : (choiceOf(view.ballot.votes, view.me)?.target ?? null);
}
