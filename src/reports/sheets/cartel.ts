import { stateSchema } from '../../games/cartel/state.js';
import { at } from '../../lib/lists.js';
import type { Match } from '../../match/state/match.js';
import { scoresOf } from '../scoring.js';
import { columnsOf, type Sheets } from './columns.js';

export function cartelSheets(match: Match): Sheets {
  const { roles, left, inspections, ballots, winner, day: days } = stateSchema.parse(match.state);
  const columns = columnsOf(match);
  const players = scoresOf(match).map(({ seat, outcome, points }) => {
    const gone = left.find((each) => each.seat === seat);
    return {
      ...columns.game,
      players: roles.length,
      days,
      winner,
      ...columns.player(seat),
      role: at(roles, seat),
      left_day: gone?.day ?? null,
      left_how: gone?.how ?? null,
      inspections: inspections.filter(({ target }) => target === seat).length,
      won: outcome === 'won',
      points,
    };
  });
  const votes = ballots.flatMap(({ day, votes: cast }, index) =>
    cast
      .toSorted((a, b) => a.by - b.by)
      .map(({ by, target }) => ({
        ...columns.game,
        day,
        revote: ballots[index - 1]?.day === day,
        ...columns.player(by),
        role: at(roles, by),
        passed: target === null,
        ...columns.target(target),
        target_role: target === null ? null : at(roles, target),
      })),
  );
  return { 'cartel-players': players, 'cartel-votes': votes };
}
