import type { Columns } from '../../games/reports.js';
import { at } from '../../lib/lists.js';
import type { Finished } from '../../match/state/match.js';
import { labelsOf } from '../../match/state/seats.js';
import { endDate } from '../finished.js';
import { idCell, typed } from './csv.js';

export function columnsOf(match: Finished): Columns {
  const names = labelsOf(match).map(typed);
  return {
    game: {
      game: idCell('g', match.id),
      ended: endDate(match),
      season: idCell('s', match.club?.id),
      week: match.club?.week ?? null,
    },
    player: (seat) => ({
      seat: seat + 1,
      player: at(names, seat),
      user: idCell('u', at(match.seats, seat).userId),
      computer: at(match.seats, seat).computer !== null,
    }),
    target: (seat) => ({
      target_seat: seat === null ? null : seat + 1,
      target: seat === null ? null : at(names, seat),
    }),
  };
}
