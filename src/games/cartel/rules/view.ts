import type { Seat, Viewer } from '../../contract.js';
import { ballotOf } from './day.js';
import { type Choice, type Inspection, type Leaving, living, type Role, type State } from './state.js';
import type { Ballot } from './tally.js';

export interface View extends Pick<State, 'industry' | 'phase' | 'day' | 'nominees' | 'ballots' | 'votes' | 'winner'> {
  me: Seat | null;
  early: boolean;
  /** Dawn says why each player left. */
  causes: boolean;
  firstNight: number;
  living: Seat[];
  /** Null where the viewer does not know. */
  roles: (Role | null)[];
  left: (Omit<Leaving, 'how'> & { how: Leaving['how'] | null })[];
  /** At night, only the viewer's own and their partners'. */
  choices: Choice[];
  inspections: Inspection[];
  ballot: Ballot;
}

export function viewOf(state: State, viewer: Viewer): View {
  const me = typeof viewer === 'number' ? viewer : null;
  const role = me === null ? undefined : state.roles[me];
  const alive = living(state);
  const seesAll = viewer === 'narrator' || state.phase === 'over';
  const partner = (seat: Seat): boolean => role === 'cartel' && state.roles[seat] === 'cartel';
  const shown = (seat: Seat): boolean => state.left.some((gone) => gone.seat === seat && gone.how === 'vote');
  const knowsCause = ({ seat, how }: Leaving): boolean =>
    seesAll || state.options.causes || seat === me || how === 'vote' || how === 'quit';
  const seesChoice = ({ by }: Choice): boolean =>
    seesAll || state.phase !== 'night' || by === me || (partner(by) && me !== null && alive.includes(me));

  const choices = state.choices.filter(seesChoice);
  const left = state.left.map((gone) => ({ ...gone, how: knowsCause(gone) ? gone.how : null }));
  const caught = (seat: Seat): boolean => left.some((gone) => gone.seat === seat && gone.how === 'inspection');
  return {
    me,
    industry: state.industry,
    phase: state.phase,
    day: state.day,
    early: state.options.early,
    causes: state.options.causes,
    firstNight: state.options.opening === 'day' ? 2 : 1,
    winner: state.winner,
    nominees: state.nominees,
    ballots: state.ballots,
    votes: state.votes,
    living: alive,
    roles: state.roles.map((each, seat) =>
      seesAll || seat === me || partner(seat) || shown(seat) || caught(seat) ? each : null,
    ),
    left,
    choices,
    inspections: seesAll || role === 'council' ? state.inspections : [],
    ballot: { ...ballotOf(state), votes: state.phase === 'day' || state.phase === 'revote' ? choices : [] },
  };
}

export function roleOf(view: View): Role | null {
  return view.me === null ? null : (view.roles[view.me] ?? null);
}

/** Those that the viewer knows of. */
export function seatsWith(view: View, role: Role): Seat[] {
  return view.roles.flatMap((each, seat) => (each === role ? seat : []));
}

/** Whom the viewer may name in this phase. */
export function targetsOf(view: View): Seat[] {
  if (view.phase === 'revote') return view.nominees;
  const others = view.living.filter((seat) => seat !== view.me);
  const conspiring = view.phase === 'night' && roleOf(view) === 'cartel';
  return conspiring ? others.filter((seat) => view.roles[seat] !== 'cartel') : others;
}
