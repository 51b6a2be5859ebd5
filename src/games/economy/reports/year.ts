import { ascending, at } from '../../../lib/lists.js';
import { mean } from '../../../lib/statistics.js';
import type { Seat } from '../../contract.js';
import { PAR, type Score } from '../../reports.js';
import type { Action } from '../chart.js';
import { firstRound } from '../deal.js';
import { asInRound, type Change, changesOf } from '../regulations.js';
import { settle } from '../settle.js';
import { type Cards, cardsSchema, type Economy, isSealed, type Scoring, type State, winnersOf } from '../state.js';
import { parsOf } from './par.js';

/** The pile that was dealt, and what it would have come to had the whole economy built, or given, every round. */
export interface Prospects {
  start: number;
  allBuilt: number;
  allGave: number;
  /** The final balance that is worth 100 points. */
  par: number;
}

export interface Player {
  seat: Seat;
  quit: boolean;
  won: boolean;
  final: number;
  /** Null in a sealed economy, where each of them would give the starting pile away. */
  prospects: Prospects | null;
}

export interface EconomyYear {
  /** Counted from 0. */
  table: number;
  /** As dealt. */
  cards: Cards;
  /** Of Welfare, as far as they have taken effect. */
  changes: Change[];
  sealed: boolean;
  /** In seat order, never the order dealt. */
  players: Player[];
  /** In the order of the cards' own rule, which is public, and tied to no seat. */
  prospects: Prospects[];
}

function ifAllChose(action: Action, table: Economy, dealt: State): number[] {
  const tokens = [...dealt.tokens];
  const round = { chart: dealt.options.chart, tokens, choices: tokens.map(() => ({ do: action })) };
  let { treasury } = table;
  for (let played = 0; played < dealt.options.rounds; played++) {
    const books = settle({ ...asInRound(table, 1, played + 1), treasury }, round);
    for (const { seat, after } of books.entries) tokens[seat] = after;
    treasury = books.treasury.carried;
  }
  return tokens;
}

/** What anybody may know of a played-out year from its last state. Reports see that state only through this. */
export function economiesOf(state: State): EconomyYear[] {
  const dealt = firstRound(
    state.options,
    state.tables.map((local) => asInRound(local, state.round, 1)),
  );
  const winners = winnersOf(state) ?? [];
  const { chart, rounds, scoring } = state.options;
  return dealt.tables.map((first, table) => {
    const changes = changesOf(at(state.tables, table), state.round).filter(({ round }) => round <= state.round);
    const local = { ...first, switches: changes.map(({ round }) => round) };
    const [cards, { seats, switches }] = [cardsSchema.parse(local), local];
    // One that is to be opened is opened only at the end.
    const sealed = state.over ? isSealed(state, local) : local.anonymous;
    const [built, gave] = [ifAllChose('build', local, dealt), ifAllChose('selfless-act', local, dealt)];
    const pars = scoring === 'simulated' ? parsOf({ cards, switches, chart, rounds }, seats.length) : null;
    const prospectsOf = (seat: Seat): Prospects => ({
      start: at(dealt.tokens, seat),
      allBuilt: at(built, seat),
      allGave: at(gave, seat),
      par: pars ? at(pars, seats.indexOf(seat)) : at(built, seat),
    });
    const players = ascending(seats).map((seat) => ({
      seat,
      quit: state.quit.includes(seat),
      won: winners.includes(seat),
      final: at(state.tokens, seat),
      prospects: sealed ? null : prospectsOf(seat),
    }));
    return { table, cards, changes, sealed, players, prospects: seats.map(prospectsOf) };
  });
}

/** One benchmark serves a whole sealed economy: a score divided by a balance would otherwise name the starting pile. */
export function benchmarkOf(player: Player, { prospects }: EconomyYear): number {
  return player.prospects?.par ?? mean(prospects.map(({ par }) => par));
}

/** A quitter's seat goes on building, which would otherwise earn par for walking away. */
export function yearPoints(player: Player, local: EconomyYear): number {
  return player.quit ? 0 : Math.round((PAR * player.final) / benchmarkOf(player, local));
}

export interface YearScore extends Score {
  final: number;
  benchmark: number;
  sealed: boolean;
  /** Results that were stored without it are `all-built`. */
  scoring?: Scoring;
}

export function yearScores(state: State): YearScore[] {
  return economiesOf(state).flatMap((local) =>
    local.players.map((player): YearScore => {
      const { seat, final, quit, won } = player;
      const outcome = won ? 'won' : quit ? 'quit' : 'lost';
      const [points, benchmark] = [yearPoints(player, local), benchmarkOf(player, local)];
      return { seat, outcome, points, final, benchmark, sealed: local.sealed, scoring: state.options.scoring };
    }),
  );
}
