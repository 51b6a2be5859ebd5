import type { SheetRow } from '../../games/reports.js';
import type { Season } from '../standings.js';
import { idCell, typed } from './csv.js';

export function seasonRows({ id, standings }: Season): SheetRow[] {
  return standings.flatMap(({ rank, name, userId, total, weeks }) =>
    weeks.map(({ week, score, counts }) => ({
      season: idCell('s', id),
      rank,
      player: typed(name),
      user: idCell('u', userId),
      total,
      week,
      played: score !== null,
      won: score?.outcome === 'won',
      points: score?.points ?? 0,
      counted: counts,
    })),
  );
}
