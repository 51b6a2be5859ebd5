import type { Reports } from '../../reports.js';
import { type Event, roles, type State } from '../state.js';
import { words } from '../words.js';
import { type CartelScore, cartelScores, DRAW_POINTS, winPoints } from './scoring.js';
import { sheets } from './sheets.js';

export const reports: Reports<State, Event, CartelScore> = {
  eventTypes: [],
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
};
