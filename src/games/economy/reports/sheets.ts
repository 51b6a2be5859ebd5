import type { Language } from '../../../lib/language.js';
import { at } from '../../../lib/lists.js';
import type { Columns, Played, Sheet, SheetRow } from '../../reports.js';
import { actions } from '../chart.js';
import { wasKept } from '../promises/rules.js';
import type { Event, State } from '../state.js';
import { words } from '../words/reports.js';
import { choicesIn, figuresOf, isComputer, type Ledger, ledgersOf } from './ledger.js';
import { promiseCells } from './promises.js';
import { benchmarkOf, yearPoints } from './year.js';

function* roundRows({ rounds, treasury }: Ledger, columns: Columns): Iterable<SheetRow> {
  for (const [round, entries] of rounds.entries()) {
    yield* entries.map(
      ({ seat, action, missed, target, amount, before, own, gifts, tax, lost, after, by, promised }, place) => ({
        round: round + 1,
        ...columns.player(seat),
        action,
        missed,
        ...columns.target(target),
        amount,
        before,
        own,
        gifts,
        tax,
        lost,
        payout: at(treasury, round).each,
        after,
        change: after - before,
        ...columns.holder(by),
        promised: promised?.do ?? null,
        promised_seat: promised?.target === undefined ? null : promised.target + 1,
        promise_kept: wasKept(at(entries, place)),
      }),
    );
  }
}

function playerRows(ledger: Ledger, columns: Columns): SheetRow[] {
  return ledger.players.map((player) => ({
    ...columns.player(player.seat),
    start: player.prospects?.start ?? null,
    final: player.final,
    if_all_built: player.prospects?.allBuilt ?? null,
    if_all_gave: player.prospects?.allGave ?? null,
    quit: player.quit,
    won: player.won,
    benchmark: benchmarkOf(player, ledger),
    points: yearPoints(player, ledger),
    ...columns.lastHolder(player.seat),
    ...promiseCells(ledger, ({ seat }) => seat === player.seat),
  }));
}

function economyRow(ledger: Ledger): SheetRow {
  const { players, people, treasury, mix } = ledger;
  const { start, final, allBuilt, allGave, paidOut } = figuresOf([ledger]);
  return {
    players: players.length,
    computers: players.length - people.length,
    rounds: treasury.length,
    start_per_head: start.perHead,
    final_per_head: final.perHead,
    if_all_built_per_head: allBuilt.perHead,
    if_all_gave_per_head: allGave.perHead,
    start_gini: start.gini,
    final_gini: final.gini,
    payout_per_head: paidOut,
    choices: mix && choicesIn(mix),
    ...Object.fromEntries(actions.map((action) => [action.replace('-', '_'), mix?.[action] ?? null])),
    welfare_changes: ledger.changes.length,
    ...promiseCells(ledger, ({ by }) => !isComputer(by)),
  };
}

function treasuryRows({ treasury }: Ledger): SheetRow[] {
  return treasury.map(({ held, each, carried }, round) => ({ round: round + 1, held, payout: each, carried }));
}

const rowsOf = {
  players: playerRows,
  economies: (ledger: Ledger) => [economyRow(ledger)],
  treasury: treasuryRows,
  rounds: roundRows,
};

function* allRows(name: keyof typeof rowsOf, ledgers: Ledger[], columns: Columns): Iterable<SheetRow> {
  for (const ledger of ledgers) {
    const local = { ...columns.game, economy: ledger.table + 1, ...ledger.cards, sealed: ledger.sealed };
    for (const row of rowsOf[name](ledger, columns)) {
      // A round's row has the card that it was settled under, and any other the card that was dealt.
      const change = ledger.changes.findLast(({ round }) => round <= Number(row.round));
      yield { ...local, ...(change && { welfare: change.welfare }), ...row };
    }
  }
}

export function sheets(played: Played<State, Event>, columns: Columns, language: Language): Sheet[] {
  const [text, ledgers] = [words[language], ledgersOf(played)];
  const { over } = played.state;
  // Balances and totals wait for the end: two weeks' totals of a sealed economy would give away the week between.
  return [...(over ? (['players', 'economies'] as const) : []), ...(['treasury', 'rounds'] as const)].map((name) => ({
    name,
    about: text.sheets[name],
    note: ledgers.some(({ sealed }) => sealed) ? text[over ? 'sealedSheets' : 'sealedSoFar'] : undefined,
    rows: allRows(name, ledgers, columns),
  }));
}
