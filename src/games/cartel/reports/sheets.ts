import type { Language } from '../../../lib/language.js';
import { at } from '../../../lib/lists.js';
import type { Columns, Played, Sheet } from '../../reports.js';
import type { Event, State } from '../state.js';
import { words } from '../words.js';
import { cartelScores } from './scoring.js';

export function sheets({ state }: Played<State, Event>, columns: Columns, language: Language): Sheet[] {
  const { roles, left, inspections, ballots, winner, day: days } = state;
  const text = words[language].reports;
  const players = cartelScores(state).map(({ seat, outcome, points }) => {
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
  return [
    { name: 'cartel-players', about: text.players, rows: players },
    { name: 'cartel-votes', about: text.votes, rows: votes },
  ];
}
