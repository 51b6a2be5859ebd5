import { at } from '../../../lib/lists.js';
import type { Seat, Viewer } from '../../contract.js';
import { inCartel, role as recordOf } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { membersIn } from '../setups/setup.js';
import { ballotOf } from './day.js';
import { barredTarget, causesKnown } from './night.js';
import type { Night } from './state.js';
import { type Choice, type Inspection, type Leaving, living, type State } from './state.js';
import type { Ballot } from './tally.js';

export interface View
  extends Pick<State, 'industry' | 'decks' | 'phase' | 'day' | 'nominees' | 'ballots' | 'votes' | 'winner'> {
  me: Seat | null;
  setup: string;
  /** How many are in the cartel, those who have left included. */
  cartelSize: number;
  early: boolean;
  /** Everyone knows why each player left: dawn says so, or there is only one way. */
  causes: boolean;
  firstNight: number;
  living: Seat[];
  /** Null where the viewer does not know. */
  roles: (RoleId | null)[];
  left: (Omit<Leaving, 'how'> & { how: Leaving['how'] | null })[];
  /** At night, only the viewer's own and their partners'. */
  choices: Choice[];
  inspections: Inspection[];
  clues: State['clues'];
  /** The viewer's own picks, and for a member what the cartel did. */
  nights: Night[];
  ballot: Ballot;
}

export function viewOf(state: State, viewer: Viewer): View {
  const me = typeof viewer === 'number' ? viewer : null;
  const role = me === null ? undefined : state.roles[me];
  const alive = living(state);
  const seesAll = viewer === 'narrator' || state.phase === 'over';
  const partner = (seat: Seat): boolean => inCartel(role) && inCartel(state.roles[seat]);
  const causes = causesKnown(state.options);
  const isKnown = ({ by }: Choice): boolean => seesAll || by === me || partner(by);
  const shown = (seat: Seat): boolean => state.left.some((gone) => gone.seat === seat && gone.how === 'vote');
  const knowsCause = ({ seat, how }: Leaving): boolean =>
    seesAll || causes || seat === me || how === 'vote' || how === 'quit';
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
    causes,
    setup: state.options.setup,
    decks: state.decks,
    cartelSize: membersIn(at(state.decks, 0)),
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
    inspections: seesAll || (role && recordOf(role).night?.learns) ? state.inspections : [],
    clues: state.clues.filter(({ to }) => seesAll || to === me),
    nights: state.nights.map(({ day, named, picks }) => ({
      day,
      named: seesAll || inCartel(role) ? named : null,
      picks: picks.filter(isKnown),
    })),
    ballot: { ...ballotOf(state), votes: state.phase === 'day' || state.phase === 'revote' ? choices : [] },
  };
}

export function roleOf(view: View): RoleId | null {
  return view.me === null ? null : (view.roles[view.me] ?? null);
}

/** Those that the viewer knows of. */
export function seatsWith(view: View, role: RoleId): Seat[] {
  return view.roles.flatMap((each, seat) => (each === role ? seat : []));
}

/** The members that the viewer knows of. */
export function knownMembers(view: View): Seat[] {
  return view.roles.flatMap((each, seat) => (inCartel(each) ? seat : []));
}

/** Whom the viewer may name in this phase. */
export function targetsOf(view: View): Seat[] {
  if (view.phase === 'revote') return view.nominees;
  const others = view.living.filter((seat) => seat !== view.me);
  const role = roleOf(view);
  if (view.phase !== 'night' || view.me === null || role === null) return others;
  const barred = barredTarget(view, view.me, role);
  return others.filter((seat) => seat !== barred && !(inCartel(role) && inCartel(view.roles[seat])));
}
