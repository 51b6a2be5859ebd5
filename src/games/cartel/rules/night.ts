import { best } from '../../../lib/lists.js';
import type { Move, Refused, Seat } from '../../contract.js';
import { won } from './outcome.js';
import { refuse } from './refusals.js';
import { type CartelStep, choose, type Leaving, living, type Role, type State } from './state.js';

export const nightVerb: Record<Role, string> = { cartel: 'bankrupt', council: 'inspect', entrepreneur: 'ready' };

/** Buttons say `pick` for both the cartel and the Council, so that no button id names a role. */
export const PICK = 'pick';

export function nightMove(state: State, seat: Seat, move: Move): CartelStep | Refused {
  const role = state.roles[seat] ?? 'entrepreneur';
  if (move.do !== PICK && !Object.values(nightVerb).includes(move.do)) return refuse('not-at-night');
  const picks = move.do === PICK && role !== 'entrepreneur';
  if (!picks && move.do !== nightVerb[role]) return refuse(`night-${role}`);
  if (role === 'entrepreneur') return { state: choose(state, seat, null), events: [] };

  const { target } = move;
  if (target === seat) return refuse('self');
  if (target === undefined || !living(state).includes(target)) return refuse('target-gone');
  if (role === 'cartel' && state.roles[target] === 'cartel') return refuse('partner');
  return { state: choose(state, seat, target), events: [], made: { do: nightVerb[role], target } };
}

function picksBy(state: State, role: Role): Seat[] {
  return state.choices.flatMap(({ by, target }) => (state.roles[by] === role && target !== null ? [target] : []));
}

export function nightComplete(state: State): boolean {
  return state.choices.length === living(state).length && new Set(picksBy(state, 'cartel')).size === 1;
}

/** Ruling: both effects land together, so a caught member's pick counts and so does a bankrupt Council's inspection. */
export function dawn(state: State): CartelStep {
  const { day } = state;
  const picks = picksBy(state, 'cartel');
  // Picks are oldest first, so the first of the most-named is the tied target with the oldest pick.
  const bankrupt = best(picks, (target) => picks.filter((each) => each === target).length)[0] ?? null;
  const [inspected] = picksBy(state, 'council');
  const inspection =
    inspected === undefined ? null : { day, target: inspected, cartel: state.roles[inspected] === 'cartel' };

  const leaving: Leaving[] = [];
  if (bankrupt !== null) leaving.push({ seat: bankrupt, day, how: 'bankrupt' });
  if (inspection?.cartel) leaving.push({ seat: inspection.target, day, how: 'inspection' });
  leaving.sort((a, b) => a.seat - b.seat);

  const morning: State = {
    ...state,
    phase: 'day',
    choices: [],
    left: [...state.left, ...leaving],
    inspections: inspection ? [...state.inspections, inspection] : state.inspections,
  };
  const left = leaving.map(({ seat, how }) => ({ seat, how: state.options.causes ? how : null }));
  return {
    state: won(morning) ?? morning,
    events: [
      { type: 'night', audience: 'afterwards', day, bankrupt, inspection },
      { type: 'dawn', audience: 'everyone', day, left },
    ],
  };
}
