import { range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { inCartel } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { living, members, type State } from './state.js';

/** Ruling: this many whole days in a row with nobody leaving are a draw. */
export const QUIET_DAYS = 3;

function over(state: State, winner: State['winner']): State {
  return { ...state, phase: 'over', choices: [], nominees: [], winner };
}

/** The finished game if a side has won. Ruling: the market's win is checked first, and parity is enough. */
export function won(state: State): State | null {
  const cartel = members(state).length;
  if (cartel === 0) return over(state, 'market');
  return cartel >= living(state).length - cartel ? over(state, 'cartel') : null;
}

/** Ruling: players who left share their side's result. */
export function winningSeats({ roles, winner }: { roles: (RoleId | null)[]; winner: State['winner'] }): Seat[] {
  return range(roles.length).filter((seat) => winner === (inCartel(roles[seat]) ? 'cartel' : 'market'));
}

export function quietDays(state: Pick<State, 'day'> & { left: { day: number }[] }): number {
  return state.day - (state.left.at(-1)?.day ?? 0);
}

export function endDay(state: State): State {
  const finished = won(state);
  if (finished) return finished;
  if (quietDays(state) >= QUIET_DAYS) return over(state, 'draw');
  return { ...state, phase: 'night', day: state.day + 1, choices: [], nominees: [], warned: [] };
}
