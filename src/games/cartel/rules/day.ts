import { at } from '../../../lib/lists.js';
import type { Move, Refused, Seat } from '../../contract.js';
import { endDay } from './outcome.js';
import { refuse } from './refusals.js';
import { type CartelStep, choiceOf, choose, living, type Spared, type State } from './state.js';
import { type Ballot, verdict } from './tally.js';

export function ballotOf(state: State): Ballot {
  return {
    revote: state.phase === 'revote',
    rule: state.options.vote,
    votes: state.choices,
    voters: living(state).filter((seat) => !state.nominees.includes(seat)),
  };
}

export function voteMove(state: State, seat: Seat, { do: verb, target }: Move): State | Refused {
  const revote = state.phase === 'revote';
  if (!['vote', 'pass', 'unvote'].includes(verb)) return refuse('not-by-day');
  if (state.nominees.includes(seat)) return refuse('nominee');
  if (verb === 'pass') return revote ? refuse('no-pass') : choose(state, seat, null);
  if (verb === 'unvote') {
    if (!choiceOf(state.choices, seat)) return refuse('no-vote');
    return { ...state, choices: state.choices.filter((each) => each.by !== seat) };
  }
  if (target === seat) return refuse('self');
  if (target === undefined || !living(state).includes(target)) return refuse('target-gone');
  if (revote && !state.nominees.includes(target)) return refuse('not-nominated');
  return choose(state, seat, target);
}

export function speechMove(state: State, seat: Seat, move: Move): State | Refused {
  if (move.do !== 'rest') return refuse('not-in-speeches');
  return state.nominees.includes(seat) ? choose(state, seat, null) : refuse('not-speaking');
}

export function spare(state: State, why: Spared): CartelStep {
  return { state: endDay(state), events: [{ type: 'spared', audience: 'everyone', day: state.day, why }], touched: [] };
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
      touched: [],
    };
  }
  const { out: seat, votes } = result;
  return {
    state: endDay({ ...state, left: [...state.left, { seat, day, how: 'vote' }] }),
    events: [{ type: 'voted-out', audience: 'everyone', day, seat, role: at(state.roles, seat), votes }],
    touched: [seat],
  };
}
