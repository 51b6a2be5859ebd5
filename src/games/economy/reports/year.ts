import { ascending, at } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Action } from '../chart.js';
import { firstRound } from '../deal.js';
import { settle } from '../settle.js';
import { type Cards, isSealed, type State, type Table } from '../state.js';
import { winnersOf } from '../view.js';

/** The pile that was dealt, and what it would have come to had the whole economy built, or given, every round. */
export interface Prospects {
  start: number;
  allBuilt: number;
  allGave: number;
}

export interface Player {
  seat: Seat;
  quit: boolean;
  won: boolean;
  final: number;
  /** Null in a sealed economy, where each of them would give the starting pile away. */
  prospects: Prospects | null;
}

export interface Economy {
  /** Counted from 0. */
  table: number;
  cards: Cards;
  sealed: boolean;
  /** In seat order, never the order dealt. */
  players: Player[];
  /** In the order of the cards' own rule, which is public, and tied to no seat. */
  prospects: Prospects[];
}

function ifAllChose(action: Action, table: Table, dealt: State): number[] {
  const tokens = [...dealt.tokens];
  const round = { chart: dealt.options.chart, tokens, choices: tokens.map(() => ({ do: action })) };
  let { treasury } = table;
  for (let played = 0; played < dealt.options.rounds; played++) {
    const books = settle({ ...table, treasury }, round);
    for (const { seat, after } of books.entries) tokens[seat] = after;
    treasury = books.treasury.carried;
  }
  return tokens;
}

/** What anybody may know of a played-out year from its last state. Reports see that state only through this. */
export function economiesOf(state: State): Economy[] {
  const dealt = firstRound(state.options, state.tables);
  const winners = winnersOf(state) ?? [];
  return dealt.tables.map((local, table) => {
    const { equality, welfare, anonymous, seats } = local;
    const sealed = isSealed(state, local);
    const [built, gave] = [ifAllChose('build', local, dealt), ifAllChose('selfless-act', local, dealt)];
    const prospectsOf = (seat: Seat): Prospects => ({
      start: at(dealt.tokens, seat),
      allBuilt: at(built, seat),
      allGave: at(gave, seat),
    });
    const players = ascending(seats).map((seat) => ({
      seat,
      quit: state.quit.includes(seat),
      won: winners.includes(seat),
      final: at(state.tokens, seat),
      prospects: sealed ? null : prospectsOf(seat),
    }));
    return { table, cards: { equality, welfare, anonymous }, sealed, players, prospects: seats.map(prospectsOf) };
  });
}
