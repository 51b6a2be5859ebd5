import { paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import type { Arrangement } from '../contract.js';
import { actions, chartNames, charts } from './chart.js';
import { chartLines } from './chart-file/lines.js';
import { planOf } from './plan.js';
import type { View } from './view.js';
import { words } from './words/index.js';

/** Once the game is dealt the chart is its own, whatever its settings would give today. */
export function rulesOf(language: Language, arrangement: Arrangement, view: View | null): string[] {
  const { rulesCard: text, ...names } = words[language];
  const { chart } = view ?? planOf(arrangement);
  const name = chartNames.find((each) => JSON.stringify(charts[each]) === JSON.stringify(chart)) ?? 'server';
  return paragraphs(
    [text.choose, ...actions.map((action) => `- **${names.actions[action].label}**: ${text.does[action]}`)],
    [text.chart(names.charts[name]), ...chartLines(chart, language)],
    [text.treasury],
    [text.cards],
  );
}
