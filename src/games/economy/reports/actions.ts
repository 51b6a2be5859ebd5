import type { BarFigure } from '../../../lib/figure.js';
import type { Language } from '../../../lib/language.js';
import { best } from '../../../lib/lists.js';
import { numbers } from '../../../lib/numbers.js';
import { actions } from '../chart.js';
import { words as gameWords } from '../words/index.js';
import { words } from '../words/reports.js';
import { actionsOf, choicesIn, FEWEST_FOR_SEALED_TOTALS, figuresOf, type Mix, manners, shareOf } from './ledger.js';
import type { Findings, Section } from './section.js';

function byAction(mix: Mix, language: Language): BarFigure {
  const { actions: text } = words[language];
  return {
    kind: 'bars',
    title: text.title,
    panels: [{ heading: text.heading(choicesIn(mix)), max: Math.max(...Object.values(mix)) }],
    rows: actions.map((action) => ({
      label: gameWords[language].actions[action].label,
      bars: [{ value: mix[action], text: text.bar(mix[action], shareOf(mix, [action])) }],
    })),
  };
}

function byGroup(groups: { label: string; mix: Mix }[], language: Language): BarFigure {
  const { actions: text } = words[language];
  const rows = groups.map(({ label, mix }) => ({
    label,
    bars: manners
      .map((manner) => shareOf(mix, actionsOf[manner]))
      .map((value) => ({ value, text: numbers[language].percent(value) })),
  }));
  const max = Math.max(...rows.flatMap(({ bars }) => bars.map(({ value }) => value)));
  const panels = manners.map((manner) => ({ heading: text.manners[manner], max }));
  return { kind: 'bars', title: text.title, panels, rows };
}

/** What the bars of several groups show at a glance. A tie has no leader, and shares that read the same are a tie. */
function leaders(groups: { label: string; mix: Mix }[], language: Language): string[] {
  const { actions: text } = words[language];
  return (['taking', 'giving'] as const).flatMap((manner) => {
    const share = ({ mix }: { mix: Mix }): number => shareOf(mix, actionsOf[manner]);
    const [first, tied] = best(groups, (group) => Math.round(100 * share(group)));
    return first && !tied && groups.length > 1 ? [text.most(text.manners[manner], first.label, share(first))] : [];
  });
}

export function actionsSection({ language, ledgers, groups }: Findings): Section {
  const { actions: text } = words[language];
  const { mix } = figuresOf(ledgers);
  const choosing = groups
    .map(({ label, ledgers: members }) => ({ label, mix: figuresOf(members).mix }))
    .filter((group) => choicesIn(group.mix) > 0);
  const withheld = ledgers.filter((ledger) => ledger.mix === null).length;
  const told = manners.map((manner) => {
    const parts = actionsOf[manner].map((action) => text.count(gameWords[language].actions[action].label, mix[action]));
    return text.manner(text.manners[manner], shareOf(mix, actionsOf[manner]), parts);
  });
  const nothing = withheld === ledgers.length ? [] : [text.none];
  const figure = choosing.length > 1 ? byGroup(choosing, language) : byAction(mix, language);
  return {
    file: 'actions.png',
    figure: choosing.length > 0 ? figure : null,
    summary: () => [
      `**${text.title}**`,
      ...(choosing.length > 0 ? [...told, ...leaders(choosing, language), text.leftOut(choicesIn(mix))] : nothing),
      ...(withheld > 0 ? [text.withheld(FEWEST_FOR_SEALED_TOTALS)] : []),
    ],
  };
}
