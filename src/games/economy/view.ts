import { ascending } from '../../lib/lists.js';
import type { Seat, Viewer } from '../contract.js';
import type { Chart } from './chart.js';
import { type YearScore, yearScores } from './reports/year.js';
import { type Choice, type Economy, playing, type Receipt, type State, winnersOf } from './state.js';

/** Every list is by seat, with null where the viewer does not know. */
export interface View extends Pick<State, 'promises' | 'round' | 'over' | 'quit'> {
  me: Seat | null;
  rounds: number;
  chart: Chart;
  /** `seats` are sorted here, since the order dealt gives starting piles away. */
  tables: Economy[];
  tokens: (number | null)[];
  choices: (Choice | null)[];
  receipts: (Receipt | null)[];
  /** Who has yet to choose, where that is no secret. */
  waiting: Seat[];
  winners: Seat[] | null;
  /** At the end. They are slow to work out, so a seat's view, which has no use for them, goes without. */
  scores: YearScore[] | null;
}

export function viewOf(state: State, viewer: Viewer): View {
  const open = new Set(state.tables.flatMap((table) => (table.anonymous ? [] : table.seats)));
  const own = (seat: Seat): boolean => viewer === 'narrator' || viewer === seat;
  const known = (seat: Seat): boolean => own(seat) || open.has(seat);
  return {
    me: typeof viewer === 'number' ? viewer : null,
    round: state.round,
    rounds: state.options.rounds,
    over: state.over,
    quit: state.quit,
    promises: state.promises,
    chart: state.options.chart,
    tables: state.tables.map((table) => ({ ...table, seats: ascending(table.seats) })),
    tokens: state.tokens.map((tokens, seat) => (state.over || known(seat) ? tokens : null)),
    choices: state.choices.map((choice, seat) => (own(seat) ? choice : null)),
    receipts: state.receipts.map((receipt, seat) => (known(seat) ? receipt : null)),
    waiting: playing(state).filter((seat) => known(seat) && !state.choices[seat]),
    winners: winnersOf(state),
    scores: state.over && typeof viewer !== 'number' ? yearScores(state) : null,
  };
}

export function myEconomy(view: View): Economy | undefined {
  return view.tables.find(({ seats }) => view.me !== null && seats.includes(view.me));
}

export function neighbours(view: View): Seat[] {
  return myEconomy(view)?.seats.filter((seat) => seat !== view.me) ?? [];
}
