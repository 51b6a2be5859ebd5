import type { BarRow } from '../../../lib/figure.js';
import { at } from '../../../lib/lists.js';
import { numbers } from '../../../lib/numbers.js';
import type { Wealth } from '../state.js';
import { words } from '../words/reports.js';
import { figuresOf } from './ledger.js';
import type { Findings, Section } from './section.js';

export function societiesSection({ language, ledgers, groups }: Findings): Section {
  const { societies: text } = words[language];
  const whole = figuresOf(ledgers);
  const ranked = groups
    .map(({ label, ledgers: members }) => ({ label, ...figuresOf(members) }))
    .toSorted((a, b) => b.final.perHead - a.final.perHead);
  const row = (label: string, { perHead, gini }: Wealth, imagined: boolean): BarRow => ({
    label,
    imagined,
    bars: [
      { value: perHead, text: numbers[language].amount(perHead) },
      { value: gini, text: numbers[language].ratio(gini) },
    ],
  });
  const rows = [
    ...ranked.map(({ label, final }) => row(label, final, false)),
    row(text.allBuilt, whole.allBuilt, true),
    row(text.allGave, whole.allGave, true),
  ];
  const most = (panel: number): number => Math.max(...rows.map(({ bars }) => at(bars, panel).value));
  // A Gini scale that shrank to fit would make a trifling difference look huge.
  const panels = [
    { heading: text.perHead, max: most(0) },
    { heading: text.gini, max: Math.max(0.5, most(1)) },
  ];
  const told = ranked.map(({ label, final, allBuilt, allGave }) =>
    text.group(label, final.perHead, final.gini, allBuilt.perHead, allGave.perHead),
  );
  const listed = (count: number): string[] => {
    if (told.length <= count) return told;
    const [top, bottom] = [Math.ceil(count / 2), Math.floor(count / 2)];
    return [...told.slice(0, top), text.between(told.length - count), ...told.slice(told.length - bottom)];
  };
  return {
    file: 'societies.png',
    figure: { kind: 'bars', title: text.title, panels, rows },
    summary: (count) => [
      `**${text.title}**`,
      text.whole(whole.final.perHead, whole.start.gini, whole.final.gini),
      text.imagined(whole.allBuilt.perHead, whole.allGave.perHead),
      ...(groups.length > 1 ? listed(count) : []),
    ],
  };
}
