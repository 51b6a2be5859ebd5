import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { type Columns, PAR, type Played, type Reports, type Score, type Sheet } from '../reports.js';
import { debrief } from './debrief/index.js';
import { type Event, type Role, roles, type State } from './rules/state.js';
import { words } from './words/index.js';

const DRAW_POINTS = PAR / 2;

/** How often the market wins, by the number of players, when everyone picks blindly. */
const MARKET_ODDS: Record<number, number> = { 6: 0.308, 7: 0.376, 8: 0.448, 9: 0.252, 10: 0.299 };

/** Blind play then averages par in every role and at every table, so the deal favours nobody. */
function winPoints(role: Role, players: number): number {
  const market = MARKET_ODDS[players] ?? 0.5;
  return Math.round(PAR / (role === 'cartel' ? 1 - market : market));
}

interface CartelScore extends Score {
  role: Role;
}

/** Players who left share their side's result. */
function cartelScores({ roles, winner }: State): CartelScore[] {
  return roles.map((role, seat): CartelScore => {
    if (winner === 'draw') return { seat, role, outcome: 'drew', points: DRAW_POINTS };
    const won = (winner === 'cartel') === (role === 'cartel');
    return { seat, role, outcome: won ? 'won' : 'lost', points: won ? winPoints(role, roles.length) : 0 };
  });
}

const BALLOT_RESULTS: Event['type'][] = ['tie', 'voted-out', 'spared'];

function sheets({ state, events, author }: Played<State, Event>, columns: Columns, language: Language): Sheet[] {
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
      ...columns.lastHolder(seat),
    };
  });
  const votes = ballots.flatMap(({ day, votes: cast }, index) => {
    const revote = ballots[index - 1]?.day === day;
    const result = events.filter((event) => event.day === day && BALLOT_RESULTS.includes(event.type))[revote ? 1 : 0];
    return cast
      .toSorted((a, b) => a.by - b.by)
      .map(({ by, target }) => ({
        ...columns.game,
        day,
        revote,
        ...columns.player(by),
        role: at(roles, by),
        passed: target === null,
        ...columns.target(target),
        target_role: target === null ? null : at(roles, target),
        ...columns.holder(author(by, result?.seq ?? Infinity)),
      }));
  });
  return [
    { name: 'cartel-players', about: text.players, rows: players },
    { name: 'cartel-votes', about: text.votes, rows: votes },
  ];
}

export const reports: Reports<State, Event, CartelScore> = {
  eventTypes: [...BALLOT_RESULTS, 'quit'],
  scores: cartelScores,
  detail: ({ role }, language) => words[language].reports.roles[role],
  breakdown: (scores, language) =>
    roles.map((role) => ({
      label: words[language].reports.roles[role],
      scores: scores.filter((score) => score.role === role),
    })),
  scoring: (_, size, language) => [
    words[language].reports.scoring(size, winPoints('entrepreneur', size), winPoints('cartel', size), DRAW_POINTS),
  ],
  sheets,
  debrief,
  debriefWaits: true,
  worthADebrief: ({ ballots }) => ballots.length > 0,
};
