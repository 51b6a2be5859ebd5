import { FLOOR, type Move, type Refused, type Room, type Rules, type Seat } from '../../contract.js';
import { ballotOf, closeVote, spare, speechMove, voteMove, warn } from './day.js';
import { deal } from './deal.js';
import { dawn, nightComplete, nightMove } from './night.js';
import { winningSeats, won } from './outcome.js';
import { refuse } from './refusals.js';
import { type CartelStep, choiceOf, type Event, living, members, type State, votesCast } from './state.js';
import { decided } from './tally.js';
import { type View, viewOf } from './view.js';

function barred(state: State, seat: Seat): Refused | null {
  if (state.phase === 'over') return refuse('over');
  return living(state).includes(seat) ? null : refuse('left');
}

function move(state: State, seat: Seat, made: Move): CartelStep | Refused {
  const refusal = barred(state, seat);
  if (refusal) return refusal;
  if (state.phase === 'night') return nightMove(state, seat, made);
  return state.phase === 'speech' ? speechMove(state, seat, made) : voteMove(state, seat, made);
}

function complete(state: State): boolean {
  if (!state.options.early || state.phase === 'over') return false;
  if (state.phase === 'night') return nightComplete(state);
  return state.phase === 'speech' ? state.choices.length === state.nominees.length : decided(ballotOf(state));
}

function close(state: State): CartelStep {
  if (state.phase === 'night') return dawn(state);
  if (state.phase !== 'speech') return closeVote(state);
  return { state: { ...state, phase: 'revote', choices: [] }, events: [] };
}

/** Ruling: a quitter leaves at once, role unshown, and every choice by them or on them is dropped. */
function quit(before: State, seat: Seat): CartelStep | Refused {
  const refusal = barred(before, seat);
  if (refusal) return refusal;
  const during = { kind: before.phase, moves: votesCast(before) };
  const state: State = {
    ...before,
    choices: before.choices.filter(({ by, target }) => by !== seat && target !== seat),
    nominees: before.nominees.filter((nominee) => nominee !== seat),
    left: [
      ...before.left,
      { seat, day: before.day, how: 'quit', ...(before.phase === 'night' ? { atNight: true } : { during }) },
    ],
  };
  const event: Event = { type: 'quit', audience: 'everyone', day: state.day, seat };
  const finished = won(state);
  if (finished) return { state: finished, events: [event] };
  const hopeless = before.nominees.length > 0 && (state.nominees.length < 2 || ballotOf(state).voters.length === 0);
  // A smaller table has a smaller majority, which may leave somebody one vote from it.
  const unwarned = living(state).filter((each) => state.phase !== 'night' && !state.warned.includes(each));
  const next = hopeless ? spare(state, 'called-off') : warn(state, unwarned);
  return { state: next.state, events: [event, ...next.events] };
}

function awaited(state: State): Seat[] {
  if (state.phase === 'over') return [];
  const movers = state.phase === 'speech' ? state.nominees : ballotOf(state).voters;
  return movers.filter((seat) => !choiceOf(state.choices, seat));
}

function rooms(state: State): Room[] {
  if (state.phase === 'over') return [];
  return [
    { id: 'cartel', button: 'table', members: members(state), open: state.phase === 'night' || state.options.daytalk },
    { id: 'lounge', members: state.left.map(({ seat }) => seat), open: true },
  ];
}

function room(state: State, seat: Seat): Room | null {
  if (state.phase === 'speech' && state.nominees.includes(seat)) return FLOOR;
  return rooms(state).find((each) => each.members.includes(seat)) ?? null;
}

export const rules: Rules<State, Event, View> = {
  deal,
  phase: ({ phase: kind, day: number, nominees }) =>
    kind === 'over' ? null : { kind, number, secret: kind === 'night', turns: kind === 'speech' ? nominees.length : 1 },
  move,
  complete,
  close,
  quit,
  playing: living,
  awaited,
  // Only a day tells anything: judging the night would single out roles.
  silence: (state) => (state.phase === 'day' ? 'public' : null),
  room,
  rooms,
  isOut: (state, seat) => state.left.some((gone) => gone.seat === seat),
  publicMoves: votesCast,
  winners: winningSeats,
  view: viewOf,
  dealText: ({ roles, clues }) =>
    [
      ...roles.map((role, seat) => `${seat + 1}=${role}`),
      ...clues.map(({ seats }) => `clue=${seats.map((seat) => seat + 1)}`),
    ].join(' '),
};
