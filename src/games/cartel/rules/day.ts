import { at } from '../../../lib/lists.js';
import type { Move, Refused, Seat } from '../../contract.js';
import { endDay } from './outcome.js';
import { refuse } from './refusals.js';
import { type CartelStep, choiceOf, choose, living, type Spared, type Stance, type State, votesCast } from './state.js';
import { type Ballot, majority, verdict, votersFor } from './tally.js';

export function ballotOf(state: State): Ballot {
  return {
    revote: state.phase === 'revote',
    rule: state.options.vote,
    votes: state.choices,
    voters: living(state).filter((seat) => !state.nominees.includes(seat)),
  };
}

/** More than anyone changes their mind. Past it, a seat's second-oldest vote of the day leaves the history. */
const MOST_VOTES_KEPT = 30;

function stanceOf({ choices }: State, seat: Seat): Stance {
  const choice = choiceOf(choices, seat);
  return choice ? (choice.target ?? 'pass') : 'none';
}

/** Says which of these seats one more vote would put out. */
export function warn(state: State, seats: Seat[]): CartelStep {
  const { day, choices, warned } = state;
  const short = majority(ballotOf(state)) - 1;
  const close = seats.filter((seat) => short > 0 && votersFor(choices, seat).length === short);
  return {
    state: { ...state, warned: [...new Set([...warned, ...close])] },
    events: close.map((seat) => ({ type: 'danger', audience: 'everyone', day, seat, first: !warned.includes(seat) })),
  };
}

function cast(before: State, by: Seat, to: Stance): CartelStep {
  const { day, phase } = before;
  const from = stanceOf(before, by);
  if (from === to) return { state: before, events: [] };
  const others = before.choices.filter((each) => each.by !== by);
  const choices = to === 'none' ? others : [...others, { by, target: to === 'pass' ? null : to }];
  const own = before.votes.filter((each) => each.day === day && each.by === by);
  const kept = own.length < MOST_VOTES_KEPT ? before.votes : before.votes.filter((each) => each !== own[1]);
  const votes = [...kept, { day, revote: phase === 'revote', by, to, serial: votesCast(before) }];
  const counted = to === 'none' ? from : to;
  const count = votersFor(choices, typeof counted === 'number' ? counted : null).length;
  const step = warn({ ...before, choices, votes }, typeof to === 'number' ? [to] : []);
  const needed = majority(ballotOf(before));
  return {
    ...step,
    events: [{ type: 'vote', audience: 'everyone', day, by, from, to, count, needed }, ...step.events],
  };
}

export function voteMove(state: State, seat: Seat, { do: verb, target }: Move): CartelStep | Refused {
  const revote = state.phase === 'revote';
  if (!['vote', 'pass', 'unvote'].includes(verb)) return refuse('not-by-day');
  if (state.nominees.includes(seat)) return refuse('nominee');
  if (verb === 'pass') return revote ? refuse('no-pass') : cast(state, seat, 'pass');
  if (verb === 'unvote') return choiceOf(state.choices, seat) ? cast(state, seat, 'none') : refuse('no-vote');
  if (target === seat) return refuse('self');
  if (target === undefined || !living(state).includes(target)) return refuse('target-gone');
  if (revote && !state.nominees.includes(target)) return refuse('not-nominated');
  return cast(state, seat, target);
}

export function speechMove(state: State, seat: Seat, move: Move): CartelStep | Refused {
  if (move.do !== 'rest') return refuse('not-in-speeches');
  if (!state.nominees.includes(seat)) return refuse('not-speaking');
  return { state: choose(state, seat, null), events: [] };
}

export function spare(state: State, why: Spared): CartelStep {
  return { state: endDay(state), events: [{ type: 'spared', audience: 'everyone', day: state.day, why }] };
}

export function closeVote(open: State): CartelStep {
  const { day } = open;
  const result = verdict(ballotOf(open));
  const state = { ...open, ballots: [...open.ballots, { day, votes: open.choices }] };
  if ('spared' in result) return spare(state, result.spared);
  if ('nominees' in result) {
    return {
      state: { ...state, phase: 'speech', choices: [], nominees: result.nominees },
      events: [{ type: 'tie', audience: 'everyone', day, ...result }],
    };
  }
  const { out: seat, votes } = result;
  return {
    state: endDay({ ...state, left: [...state.left, { seat, day, how: 'vote' }] }),
    events: [{ type: 'voted-out', audience: 'everyone', day, seat, role: at(state.roles, seat), votes }],
  };
}
