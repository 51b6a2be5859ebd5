import { at } from '../../lib/lists.js';
import type { BarRow } from '../drawing/figure.js';
import { figuresOf, type Wealth } from '../measures.js';
import { words } from '../words/index.js';
import type { Evidence, Exhibit } from './exhibit.js';

export function societiesExhibit({ language, ledgers, groups }: Evidence): Exhibit {
  const { societies: text, numbers } = words[language];
  const whole = figuresOf(ledgers);
  const ranked = groups
    .map(({ label, ledgers: members }) => ({ label, ...figuresOf(members) }))
    .toSorted((a, b) => b.final.perHead - a.final.perHead);
  const row = (label: string, { perHead, gini }: Wealth, imagined: boolean): BarRow => ({
    label,
    imagined,
    bars: [
      { value: perHead, text: numbers.tokens(perHead) },
      { value: gini, text: numbers.gini(gini) },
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
