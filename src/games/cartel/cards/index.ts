import type { Language } from '../../../lib/language.js';
import type { Verb, Wording } from '../../contract.js';
import { choicesOf } from '../../settings.js';
import { movesOf, roles, rolesIn } from '../roles/index.js';
import { PICK } from '../rules/night.js';
import type { Reason } from '../rules/refusals.js';
import { type Event, optionsSchema } from '../rules/state.js';
import { targetsOf, type View } from '../rules/view.js';
import { phaseName, words } from '../words/index.js';
import { aloud } from './aloud.js';
import { boards, status } from './board.js';
import { ending, story } from './ending.js';
import { history } from './history.js';
import { announce, narrate, readAloud } from './news.js';
import { panel, peek, recap, saved } from './panel.js';
import { roleCard } from './role.js';

export const plainVerbs = ['ready', 'pass', 'unvote', 'rest'] as const;

/** Which night moves there are is as public as the list of decks. */
function verbs(view: View, language: Language): Verb[] {
  const { verbs: text, nobody } = words[language];
  const targets = targetsOf(view);
  const particulars: Record<string, Partial<Verb>> = {
    pass: { asTarget: { of: 'vote', words: nobody } },
    unvote: { asTarget: { of: 'vote', words: [] }, withdraws: true },
  };
  return [
    ...movesOf(rolesIn(view.decks)).map((move) => {
      const { label, words: spellings } = move.words[language];
      return { do: move.do, label, words: spellings, targets, button: PICK };
    }),
    { do: 'vote', ...text.vote, targets, button: 'vote' },
    ...plainVerbs.map((verb) => ({ do: verb, ...text[verb], ...particulars[verb] })),
  ];
}

export const wording: Wording<Event, View> = {
  about: (language) => words[language].about,
  phaseName,
  refusal: (reason, language) => words[language].refusals[reason as Reason],
  settings(language) {
    const { settings, voteRules, openings } = words[language];
    const choices = choicesOf(['majority', 'plurality'], voteRules);
    return [
      { key: 'vote', ...settings.vote, kind: 'choice', choices, fallback: 'majority' },
      { key: 'early', ...settings.early, kind: 'flag', fallback: true },
      { key: 'causes', ...settings.causes, kind: 'flag', fallback: false },
      {
        key: 'opening',
        ...settings.opening,
        kind: 'choice',
        choices: choicesOf(['night', 'day'], openings),
        fallback: 'night',
      },
      { key: 'daytalk', ...settings.daytalk, kind: 'flag', fallback: false },
    ];
  },
  summary(language, { values }) {
    const { summary } = words[language];
    const { vote, early, causes, opening, daytalk } = optionsSchema.parse(values);
    return [
      summary[vote],
      ...(early ? [] : [summary.full]),
      ...(causes ? [summary.causes] : []),
      ...(opening === 'day' ? [summary.dayFirst] : []),
      ...(daytalk ? [summary.daytalk] : []),
    ];
  },
  obstacle: () => null,
  groupNames: () => [],
  announce,
  narrate,
  readAloud,
  aloud,
  boards,
  status,
  panel,
  recap,
  saved,
  peek,
  ending,
  story,
  history,
  roleCard,
  characterName: () => null,
  verbs,
  moveLabels: (language) =>
    [...movesOf(Object.keys(roles)).map((move) => move.words[language]), ...Object.values(words[language].verbs)].map(
      ({ label }) => label,
    ),
};
