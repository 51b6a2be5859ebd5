import type { Season } from '../standings.js';
import type { Sheets } from './columns.js';
import { idCell, typed } from './csv.js';

export function seasonSheets({ id, standings }: Season): Sheets {
  const season = standings.flatMap(({ rank, name, userId, total, weeks }) =>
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
  return { season };
}
