import { range } from '../../lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../lib/time/units.js';
import type { Game } from '../game.js';
import { wording } from './cards/index.js';
import { computer } from './computer/moves.js';
import { voice } from './computer/talk.js';
import { reports } from './reports.js';
import { roleNames } from './roles/names.js';
import { rules } from './rules/index.js';
import { type Event, type State, stateSchema } from './rules/state.js';
import type { View } from './rules/view.js';
import { scripts } from './script.js';
import { FEWEST_PLAYERS } from './setups/setup.js';
import { words } from './words/index.js';

export const cartel: Game<State, Event, View> = {
  kind: 'cartel',
  minPlayers: FEWEST_PLAYERS,
  maxPlayers: 10,
  // With a night first, one or two people could all be out before they had said a word.
  goodTable: (_setup, people) => ({ players: 7, values: people <= 2 ? { opening: 'day' } : undefined }),
  lengths: {
    night: { live: 60 * SECOND, async: 12 * HOUR },
    day: { live: 3 * MINUTE, async: 24 * HOUR },
    speech: { live: 30 * SECOND, async: 6 * HOUR },
    revote: { live: 30 * SECOND, async: 6 * HOUR },
  },
  outline: ({ players, values }) =>
    range(players < 8 ? 2 : 3)
      .flatMap((day) => ['night', 'day'].map((kind) => ({ kind, number: day + 1 })))
      .slice(values.opening === 'day' ? 1 : 0),
  stateSchema,
  rules,
  wording,
  scripts,
  reports,
  club: { refusals: (language) => words[language].club },
  lessons: (language) => ({ cartels: words[language].lesson }),
  computer,
  voice,
  roleNames,
};
