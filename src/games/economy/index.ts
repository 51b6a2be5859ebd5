import { range } from '../../lib/lists.js';
import { HOUR, MINUTE } from '../../lib/time/units.js';
import type { Game } from '../game.js';
import { aloud } from './aloud.js';
import { announce, boards, ending, narrate, readAloud, status, sums } from './announce.js';
import { actions, isAimed } from './chart.js';
import { upload } from './chart-file/index.js';
import { club } from './club.js';
import { characterOf, computer } from './computer/moves.js';
import { voice } from './computer/talk.js';
import { settings, summary } from './lobby.js';
import { overrules } from './overrules.js';
import { panel, peek, recap, saved } from './panel.js';
import { groups } from './placing.js';
import { MAX_PLAYERS, MIN_TABLE, obstacle, planOf } from './plan.js';
import { promiseVerbs } from './promises/cards.js';
import { reports } from './reports/index.js';
import { standings } from './reports/standings.js';
import { type Reason, rules } from './rules.js';
import { rulesOf } from './rules-card.js';
import { scripts } from './script.js';
import { type Event, PRACTICE, type State, stateSchema } from './state.js';
import { neighbours, type View } from './view.js';
import { economyName, words } from './words/index.js';

export const economy: Game<State, Event, View> = {
  kind: 'economy',
  minPlayers: MIN_TABLE,
  maxPlayers: MAX_PLAYERS,
  goodTable: (arrangement) => ({ players: MIN_TABLE * planOf(arrangement).tables.length }),
  lengths: { round: { live: 2 * MINUTE, async: 12 * HOUR } },
  overrules,
  outline(arrangement) {
    const { rounds, practice } = planOf(arrangement);
    return range(rounds + 1)
      .slice(practice ? PRACTICE : 1)
      .map((number) => ({ kind: 'round', number }));
  },
  stateSchema,
  rules,
  wording: {
    about: (language) => words[language].about,
    phaseName: ({ number }, language) => words[language].round(number),
    refusal: (reason, language) => words[language].refusals[reason as Reason],
    rules: rulesOf,
    settings,
    summary,
    obstacle,
    groupNames: (view, language) => view.tables.map((table, index) => economyName(table, index, language)),
    announce,
    narrate,
    readAloud,
    aloud,
    boards,
    status,
    standings,
    panel,
    recap,
    saved,
    peek,
    ending,
    sums,
    promiseVerbs,
    characterName: (character, language) => words[language].characters[characterOf(character)],
    moveLabels: (language) => actions.map((action) => words[language].actions[action].label),
    verbs: (view, language) =>
      actions.map((action, index) => ({
        do: action,
        ...words[language].actions[action],
        number: index + 1,
        targets: isAimed(action) ? neighbours(view) : undefined,
      })),
  },
  scripts,
  reports,
  groups,
  club,
  upload,
  computer,
  voice,
};
