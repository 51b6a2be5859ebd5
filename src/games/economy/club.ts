import { at, range } from '../../lib/lists.js';
import { type Random, shuffled } from '../../lib/random.js';
import type { ClubRules } from '../game.js';
import { choicesOf, type Values } from '../settings.js';
import { chartNames } from './chart.js';
import { readersOf } from './lobby.js';
import { allCards, cardsId, cardsKey, DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, planOf, presets } from './plan.js';
import type { State } from './state.js';
import { words } from './words/index.js';

/** A sealed economy is scored against its average starting pile, which is fair only where all piles are the same. */
const scorable = allCards.filter(({ anonymous, equality }) => !anonymous || equality === 'equal');

/** A turnout too small for all of the preset's societies at once gets them in turn, week by week. */
function forWeek(week: number, players: number, values: Values, random: Random): string[] {
  const { length } = planOf({ players, values }).tables;
  const preset = planOf({ players: MAX_PLAYERS, values }).tables.flatMap((cards) => cards ?? []);
  const all = [...new Set((preset.length > 0 ? preset : shuffled(scorable, random)).map(cardsId))];
  return range(length).map((table) => at(all, ((week - 1) * length + table) % all.length));
}

export const club: ClubRules<State> = {
  options: [
    {
      key: 'preset',
      label: 'Preset',
      hint: 'Financial Year: the societies to compare (Equal and Very Divided by default)',
      kind: 'choice',
      choices: choicesOf(presets, words.en.presets),
      fallback: 'inequality',
    },
    {
      key: 'rounds',
      label: 'Rounds',
      hint: 'Financial Year: rounds in each week’s game (10 by default)',
      kind: 'number',
      min: 1,
      max: MAX_ROUNDS,
      fallback: DEFAULT_ROUNDS,
    },
    {
      key: 'chart',
      label: 'Wealth chart',
      hint: 'Financial Year: how amounts depend on wealth (Steep with a preset, unless the server has its own)',
      kind: 'choice',
      choices: [{ value: 'usual', label: 'The default' }, ...choicesOf(chartNames, words.en.charts)],
      fallback: 'usual',
    },
  ],
  summary(values, language) {
    const text = words[language];
    const preset = presets.find((each) => each === values.preset && each !== 'none');
    const societies = preset
      ? [text.club.preset(text.presets[preset]), ...readersOf({ players: 0, values }, language)]
      : [];
    const chart = chartNames.find((name) => name === values.chart);
    return {
      lines: [...societies, ...(chart ? [`${text.settings.chart.label}: ${text.charts[chart]}.`] : [])],
      weekly: typeof values.rounds === 'number' ? [text.club.rounds(values.rounds)] : [],
    };
  },
  societies: { forWeek, values: (cards) => Object.fromEntries(cards.map((id, table) => [cardsKey(table), id])) },
  term: {
    values: (rounds, round) => ({ early: false, rounds, round }),
    rounds: (state) => state.options.rounds,
    heading: (channel, language) => words[language].club.oneYear(channel),
  },
};
