import type { Seat } from '../../contract.js';
import { inCartel } from '../roles/index.js';
import { type Cast, choiceOf, type Stance } from '../rules/state.js';
import { majority, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';

/** A vote, with how the count stood just before it. */
export interface Moment extends Cast {
  from: Stance;
  /** The votes that `from` and `to` had, this voter's own included. */
  had: { from: number; to: number };
}

const replayed = new WeakMap<View['votes'], Moment[]>();

/** Every vote of the game, replayed. One turn asks for this many times. */
export function momentsOf({ votes }: View): Moment[] {
  const moments = replayed.get(votes) ?? replay(votes);
  replayed.set(votes, moments);
  return moments;
}

function replay(votes: Cast[]): Moment[] {
  let [ballot, standing] = ['', new Map<Seat, Stance>()];
  return votes.map((cast) => {
    if (ballot !== `${cast.day} ${cast.revote}`) [ballot, standing] = [`${cast.day} ${cast.revote}`, new Map()];
    const count = (stance: Stance): number => [...standing.values()].filter((each) => each === stance).length;
    const from = standing.get(cast.by) ?? 'none';
    const { day, revote, by, to } = cast;
    const moment = { day, revote, by, to, from, had: { from: count(from), to: count(to) } };
    standing.set(cast.by, cast.to);
    return moment;
  });
}

/** Whether the whole table knows a seat to be in the cartel, or not to be. Null where it does not. */
export function shownMember(view: View, seat: Seat): boolean | null {
  const how = view.left.find((gone) => gone.seat === seat)?.how;
  if (how === 'vote') return inCartel(view.roles[seat]);
  return view.causes && (how === 'bankrupt' || how === 'inspection') ? how === 'inspection' : null;
}

/** Who left at each dawn, by day. */
export function dawnsOf({ left }: View): Map<number, Seat[]> {
  const dawns = new Map<number, Seat[]>();
  for (const { seat, day, how } of left) {
    if (how !== 'vote' && how !== 'quit') dawns.set(day, [...(dawns.get(day) ?? []), seat]);
  }
  return dawns;
}

/** As far as the table knows, putting out one honest player would give the cartel the game. */
export function lastChance(view: View): boolean {
  const shown = view.left.filter(({ seat, how }) => how === 'vote' && shownMember(view, seat)).length;
  const caught = [...dawnsOf(view).values()].filter((gone) => gone.length > 1).length;
  return view.living.length - 1 <= 2 * (view.cartelSize - shown - caught);
}

export function backing(view: View, seat: Seat): number {
  return votersFor(view.ballot.votes, seat).filter((voter) => voter !== view.me).length;
}

/** How many more votes would put a seat out. */
export function votesToGo({ ballot }: View, seat: Seat): number {
  return majority(ballot) - votersFor(ballot.votes, seat).length;
}

export function myVote(view: View): Seat | null {
  return view.me === null ? null : (choiceOf(view.ballot.votes, view.me)?.target ?? null);
}
