import { HOUR, MINUTE, SECOND } from '../../lib/time/units.js';
import type { Game } from '../game.js';
import { wording } from './cards/index.js';
import { computer } from './computer/moves.js';
import { voice } from './computer/talk.js';
import { guessing } from './guessing.js';
import { goodTable, outline, setups } from './lobby.js';

import { reports } from './reports.js';
import { role } from './roles/index.js';
import { roleNames } from './roles/names.js';
import { rolesDealt } from './rules/deal.js';
import { rules } from './rules/index.js';
import { type Event, type State, stateSchema } from './rules/state.js';
import type { View } from './rules/view.js';
import { scripts } from './script.js';
import { FEWEST_PLAYERS } from './setups/setup.js';
import { words } from './words/index.js';

export const cartel: Game<State, Event, View> = {
  kind: 'cartel',
  minPlayers: FEWEST_PLAYERS,
  maxPlayers: setups.all[0].maxPlayers,
  setups,
  goodTable,
  lengths: {
    night: { live: 60 * SECOND, async: 12 * HOUR },
    day: { live: 3 * MINUTE, async: 24 * HOUR },
    speech: { live: 30 * SECOND, async: 6 * HOUR },
    revote: { live: 30 * SECOND, async: 6 * HOUR },
  },
  outline,
  stateSchema,
  rules,
  wording,
  scripts,
  reports,
  club: { refusals: (language) => words[language].club },
  lessons: (language) => ({ cartels: words[language].lesson }),
  computer,
  voice,
  guessing,
  roleNames,
  alone: {
    // Every phase ends once the person has acted and the computers have answered, so long ones cost nothing.
    values: { setup: 'inquiry', day: 10 * MINUTE, night: 5 * MINUTE, speech: 2 * MINUTE, revote: 2 * MINUTE },
    roles: (table, language) => rolesDealt(table).map((value) => ({ value, label: role(value).words[language].title })),
  },
};
