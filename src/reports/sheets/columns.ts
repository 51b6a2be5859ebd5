import type { Seat } from '../../games/contract.js';
import type { Columns, Played, SheetRow } from '../../games/reports.js';
import type { Frozen } from '../../lib/frozen.js';
import { at } from '../../lib/lists.js';
import { type Holder, personIn } from '../../match/state/holders.js';
import type { Reported } from '../../match/state/results.js';
import { holdersOf, markedName } from '../../match/state/seats.js';
import { endDate } from '../played.js';
import { idCell, typed } from './csv.js';

type Game = Pick<Played<never, never>, 'names' | 'holder'>;

/** Format 1 noted no exits, so one of its holders is known to have stayed only if they have a name and never quit. */
function exitCells(game: Game, seat: Seat, holder?: Frozen<Holder>): SheetRow {
  const { exit, userId = null, computer = null } = holder ?? {};
  const named = userId !== null || computer !== null;
  const stayed = exit === null || (exit === undefined && named && game.holder(seat, Infinity) !== 'nobody');
  return {
    exit: stayed ? 'stayed' : (exit?.how ?? null),
    exit_phase: exit?.phase.kind ?? null,
    exit_round: exit?.phase.number ?? null,
  };
}

/** With no `holder` the cells are empty. */
function holderCells(match: Reported, game: Game, seat: Seat, holder?: Frozen<Holder>): SheetRow {
  return {
    holder: holder ? typed(holder === match.seats[seat] ? at(game.names, seat) : markedName(holder)) : null,
    holder_user: idCell('u', holder && personIn(holder)),
    holder_computer: holder ? holder.computer !== null : null,
    ...exitCells(game, seat, holder),
  };
}

function isSubstitute({ since, joined }: Frozen<Holder>): boolean {
  return since > 0 || joined !== undefined;
}

export function columnsOf(match: Reported, game: Game): Columns {
  const names = game.names.map(typed);
  return {
    game: {
      game: idCell('g', match.id),
      ended: match.status === 'over' ? endDate(match) : null,
      season: idCell('s', match.club?.id),
      week: match.club?.week ?? null,
    },
    player: (seat) => ({
      seat: seat + 1,
      player: at(names, seat),
      user: idCell('u', personIn(at(match.seats, seat))),
      computer: at(match.seats, seat).computer !== null,
    }),
    target: (seat) => ({
      target_seat: seat === null ? null : seat + 1,
      target: seat === null ? null : at(names, seat),
    }),
    holder: (held) => ({
      vacant: held === 'unknown' ? null : held === 'nobody',
      ...(typeof held === 'string'
        ? holderCells(match, game, -1)
        : holderCells(match, game, held.seat, at(holdersOf(match, held.seat), held.place))),
    }),
    lastHolder: (seat) => ({
      substitute: isSubstitute(at(match.seats, seat)),
      ...exitCells(game, seat, at(match.seats, seat)),
    }),
  };
}

/** Where format 1 lost a seat's earlier holders, one empty row stands for them. */
export function holderRows(match: Reported, game: Game, columns: Columns): SheetRow[] {
  return match.seats.flatMap((_, seat) => {
    const holders = holdersOf(match, seat);
    return [...(isSubstitute(at(holders, 0)) ? [undefined] : []), ...holders].map((holder) => ({
      ...columns.game,
      seat: seat + 1,
      substitute: holder ? isSubstitute(holder) : null,
      joined_phase: holder?.joined?.kind ?? null,
      joined_round: holder?.joined?.number ?? null,
      ...holderCells(match, game, seat, holder),
    }));
  });
}
