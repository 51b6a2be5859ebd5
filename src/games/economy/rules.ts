import { ascending, at } from '../../lib/lists.js';
import type { Move, Refused, Rules, Seat } from '../contract.js';
import { isAction, isAimed } from './chart.js';
import { deal, firstRound } from './deal.js';
import { afterRound, dropPromises, isTalk, talk, withPromises } from './promises/rules.js';
import { asInRound } from './regulations.js';
import { settle } from './settle.js';
import {
  type EconomyStep,
  type Event,
  isSealed,
  PRACTICE,
  playing,
  type State,
  tableIndex,
  winnersOf,
} from './state.js';
import { type View, viewOf } from './view.js';
import type { en } from './words/en/index.js';

export type Reason = keyof typeof en.refusals;

function refuse(reason: Reason): Refused {
  return { refused: reason };
}

function barred(state: State, seat: Seat): Refused | null {
  if (state.over) return refuse('over');
  return playing(state).includes(seat) ? null : refuse('left');
}

function move(state: State, seat: Seat, { do: action, target }: Move): EconomyStep | Refused {
  const refusal = barred(state, seat);
  if (refusal) return refusal;
  if (isTalk(action)) return talk(state, seat, { do: action, target });
  if (!isAction(action)) return refuse('unknown');
  if (isAimed(action)) {
    if (target === seat) return refuse('self');
    if (target === undefined || tableIndex(state, target) !== tableIndex(state, seat)) return refuse('elsewhere');
  }
  const choice = isAimed(action) ? { do: action, target } : { do: action };
  return {
    state: { ...state, choices: state.choices.with(seat, choice) },
    events: [],
    practice: state.round === PRACTICE,
  };
}

function close(state: State): EconomyStep {
  const { round, options } = state;
  const [tokens, receipts] = [[...state.tokens], [...state.receipts]];
  const events: Event[] = [];
  const tables = state.tables.map((local, table) => {
    const { entries: settled, treasury } = settle(local, {
      chart: options.chart,
      tokens: state.tokens,
      choices: state.choices,
    });
    const entries = withPromises(settled, state.promises);
    for (const { seat, action, target, missed, before, after } of entries) {
      tokens[seat] = after;
      const choice = target === null ? { do: action } : { do: action, target };
      receipts[seat] = { choice, missed, net: after - before, payout: treasury.each };
    }
    const hidden = isSealed(state, local) ? 'sealed' : 'afterwards';
    events.push(
      { type: 'books', audience: local.anonymous ? hidden : 'everyone', round, table, entries, treasury },
      { type: 'treasury', audience: 'everyone', round, table, ...treasury },
    );
    return { ...asInRound(local, round, round + 1), treasury: treasury.carried, payout: treasury.each };
  });
  // Ruling: after practice the same seats start again from the same piles. A receipt is all that Anonymous players get.
  if (round === PRACTICE) {
    return { state: { ...firstRound(options, state.tables), quit: state.quit, receipts }, events, practice: true };
  }
  const choices = tokens.map(() => null);
  const promises = afterRound(
    state.promises,
    events.flatMap((event) => (event.type === 'books' ? event.entries : [])),
  );
  const over = round >= options.rounds;
  return {
    state: { ...state, tables, tokens, receipts, promises, over, round: over ? round : round + 1, choices },
    events,
  };
}

/** Ruling: a quitter's seat keeps building, from this round on, and can be targeted but cannot win. */
function quit(state: State, seat: Seat): EconomyStep | Refused {
  // A quit is for real even in practice, and then holds from Round 1.
  const round = Math.max(1, state.round);
  return (
    barred(state, seat) ?? {
      state: { ...dropPromises(state, seat), quit: [...state.quit, seat], choices: state.choices.with(seat, null) },
      events: [{ type: 'quit', audience: 'everyone', round, table: tableIndex(state, seat), seat }],
    }
  );
}

/** Ruling: an empty seat builds, whatever its last holder had chosen. */
function withdraw(state: State, seat: Seat): EconomyStep | null {
  if (!state.choices[seat]) return null;
  const choices = state.choices.with(seat, null);
  return { state: { ...state, choices }, events: [], made: { do: 'build' }, practice: state.round === PRACTICE };
}

/** Ruling: it holds from the next round, and replaces any change that was made earlier in this one. */
export function regulate(state: State, table: number, welfare: boolean): EconomyStep | Refused {
  const { round, options, tables } = state;
  const local = tables[table];
  if (state.over) return refuse('over');
  if (round === PRACTICE) return refuse('change-in-practice');
  if (round >= options.rounds) return refuse('change-too-late');
  if (!local) return refuse('no-economy');
  if (asInRound(local, round, round + 1).welfare === welfare) return { state, events: [] };
  const undone = local.welfare === welfare;
  const switches = undone ? local.switches.slice(0, -1) : [...local.switches, round + 1];
  return {
    state: { ...state, tables: tables.with(table, { ...local, switches }) },
    events: [{ type: 'regulated', audience: 'everyone', round, table, welfare, undone }],
  };
}

/** Ruling: the year is then a whole year of that many rounds. Choices can still be changed, and a waiting change is dropped. */
function lastRoundNow(state: State): EconomyStep | Refused {
  const { round, options, tables } = state;
  if (round === PRACTICE) return refuse('practice');
  if (round >= options.rounds) return refuse('already-last');
  return {
    state: {
      ...state,
      options: { ...options, rounds: round },
      tables: tables.map((local) => ({ ...local, switches: local.switches.filter((from) => from <= round) })),
    },
    events: tables.map(({ switches }, table) => ({
      type: 'last-round',
      audience: 'everyone',
      round,
      table,
      ...(switches.includes(round + 1) && { dropsChange: true }),
    })),
  };
}

function silence(state: State, seat: Seat): 'public' | 'private' | null {
  if (state.round === PRACTICE) return null;
  return at(state.tables, tableIndex(state, seat)).anonymous ? 'private' : 'public';
}

function awaited(state: State): Seat[] {
  return state.over ? [] : playing(state).filter((seat) => !state.choices[seat]);
}

/** A sealed table's order would give its starting piles away, so only who sits there is written down. */
function dealText(state: State): string {
  const lists = state.tables.map((table) => (isSealed(state, table) ? ascending(table.seats) : table.seats));
  return lists.map((seats) => seats.map((seat) => seat + 1).join(',')).join(' / ');
}

export const rules: Rules<State, Event, View> = {
  deal,
  phase: (state) => (state.over ? null : { kind: 'round', number: state.round, secret: true, turns: 1 }),
  move,
  complete: (state) => state.options.early && !state.over && playing(state).length > 0 && awaited(state).length === 0,
  close,
  quit,
  withdraw,
  dropPromises,
  lastRoundNow,
  regulation: {
    groups: ({ tables, round }) =>
      tables.map((local) => ({ seats: ascending(local.seats), on: asInRound(local, round, round + 1).welfare })),
    set: regulate,
  },
  playing,
  awaited,
  silence,
  room: () => null,
  winners: (state) => winnersOf(state) ?? [],
  view: viewOf,
  dealText,
};
