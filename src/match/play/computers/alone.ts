import type { Game } from '../../../games/game.js';
import { type Choice, choicesOf } from '../../../games/settings.js';
import { setupSettings } from '../../../games/setups.js';
import { levels } from '../../../games/voice.js';
import type { Language } from '../../../lib/language.js';
import { at } from '../../../lib/lists.js';
import { words } from '../../words/index.js';
import type { Draft } from '../draft.js';
import { fillAndStart } from '../lobby.js';

/** What a person chooses before playing alone, each as its value. */
export type Wishes = Record<'setup' | 'role' | 'level', string>;

export interface Question {
  key: keyof Wishes;
  label: string;
  choices: Choice[];
  chosen: Choice;
}

const ANY_ROLE = 'any';

function question(key: keyof Wishes, label: string, choices: Choice[], ...preferred: unknown[]): Question {
  const [chosen = at(choices, 0)] = preferred.flatMap((value) => choices.filter((each) => each.value === value));
  return { key, label, choices, chosen };
}

/** A wish that cannot be had, such as a role that the setup does not deal, gives way to the default. */
export function questionsFor(game: Game, language: Language, wishes: Partial<Wishes>): Question[] {
  const text = words[language].alone;
  const setups = setupSettings(game, language).map(({ label, choices }) =>
    question('setup', label, choices, wishes.setup, game.alone?.values.setup),
  );
  const values = { ...game.alone?.values, ...answersTo(setups) };
  const { players = game.minPlayers } = game.goodTable?.({ players: 1, values }, 1) ?? {};
  const roles = game.alone?.roles({ players, values }, language) ?? [];
  return [
    ...setups,
    question('role', text.role, [{ value: ANY_ROLE, label: text.anyRole }, ...roles], wishes.role),
    question('level', text.level, choicesOf(levels, text.levels), wishes.level, 'normal'),
  ];
}

export function answersTo(questions: Question[]): Partial<Wishes> {
  return Object.fromEntries(questions.map(({ key, chosen }) => [key, chosen.value]));
}

/** For a new lobby whose one person has the first seat. */
export function startAlone(draft: Draft, wishes: Partial<Wishes>): void {
  const { match, game } = draft;
  const { setup, role, level } = answersTo(questionsFor(game, match.language, wishes));
  match.values = { pace: 'live', ...game.alone?.values, ...(setup && { setup }) };
  match.alone = {
    role: role === ANY_ROLE ? undefined : role,
    level: levels.find((each) => each === level) ?? 'normal',
  };
  fillAndStart(draft);
}
