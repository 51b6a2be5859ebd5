import type { Language } from '../../../lib/language.js';
import type { Verb, Wording } from '../../contract.js';
import { choicesOf } from '../../settings.js';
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

export const aimedVerbs = ['bankrupt', 'inspect', 'vote'] as const;
export const plainVerbs = ['ready', 'pass', 'unvote', 'rest'] as const;

function verbs(view: View, language: Language): Verb[] {
  const { verbs: text, nobody } = words[language];
  const particulars: Record<string, Partial<Verb>> = {
    pass: { asTarget: { of: 'vote', words: nobody } },
    unvote: { asTarget: { of: 'vote', words: [] }, withdraws: true },
  };
  return [
    ...aimedVerbs.map((verb) => ({
      do: verb,
      ...text[verb],
      targets: targetsOf(view),
      button: verb === 'vote' ? verb : PICK,
    })),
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
    ];
  },
  summary(language, { values }) {
    const { summary } = words[language];
    const { vote, early, causes, opening } = optionsSchema.parse(values);
    return [
      summary[vote],
      ...(early ? [] : [summary.full]),
      ...(causes ? [summary.causes] : []),
      ...(opening === 'day' ? [summary.dayFirst] : []),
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
  moveLabels: (language) => Object.values(words[language].verbs).map(({ label }) => label),
};
