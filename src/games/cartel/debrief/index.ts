import { paragraphs } from '../../../lib/card.js';
import type { BarFigure } from '../../../lib/figure.js';
import type { Language } from '../../../lib/language.js';
import { at, sum } from '../../../lib/lists.js';
import { numbers } from '../../../lib/numbers.js';
import { literal } from '../../../lib/text.js';
import type { Moment } from '../../contract.js';
import type { Debrief, Played } from '../../reports.js';
import { holderAt } from '../cards/moments.js';
import type { Event, State } from '../rules/state.js';
import { words } from '../words/index.js';
import { type Aim, aimsOf, blindHits } from './polls.js';
import { questionsAbout } from './questions.js';

function nameOf({ day, revote }: Aim, language: Language): string {
  return words[language].phases[revote ? 'revote' : 'day'](day);
}

/** As it is printed, so that the total is the sum of the figures above it. */
function tenths(aim: Aim): number {
  return Math.round(blindHits(aim) * 10) / 10;
}

function findings(aims: Aim[], rows: number, language: Language): string[] {
  const text = words[language].debrief;
  if (aims.length === 0) return [text.heading, text.noVotes];
  const [hits, blind] = [sum(aims.map((aim) => aim.hits)), sum(aims.map(tenths))];
  const lead = Math.round((hits - blind) * 10) / 10;
  const verdict = Math.abs(lead) < 1 ? 'level' : lead > 0 ? 'better' : 'worse';
  return [
    text.heading,
    ...aims
      .slice(0, rows)
      .flatMap((aim) => [
        text.poll(nameOf(aim, language), aim.hits, aim.votes, tenths(aim)),
        `-# ${text.working(aim.votes, aim.members, aim.choices, tenths(aim))}`,
      ]),
    ...(aims.length > rows ? [text.more(aims.length - rows)] : []),
    `${text.total(hits, sum(aims.map(({ votes }) => votes)), blind)} ${text.verdicts[verdict]}`,
  ];
}

function chart(aims: Aim[], language: Language): BarFigure {
  const text = words[language].debrief.chart;
  const bar = (part: number, whole: number): { value: number; text: string } => ({
    value: part / whole,
    text: `${numbers[language].percent(part / whole)} (${part}/${whole})`,
  });
  return {
    kind: 'bars',
    title: text.title,
    panels: [text.votes, text.blind].map((heading) => ({ heading, max: 1 })),
    rows: aims.map((aim) => ({
      label: nameOf(aim, language),
      bars: [bar(aim.hits, aim.votes), bar(aim.members, aim.choices)],
    })),
  };
}

export function debrief(played: Played<State, Event>, language: Language): Debrief {
  const text = words[language].debrief;
  const aims = aimsOf(played).filter(({ votes }) => votes > 0);
  const name = (seat: number, when?: Moment): string =>
    `**${(when && holderAt(played.handovers, seat, when)?.name) ?? literal(at(played.names, seat))}**`;
  const questions = questionsAbout({ state: played.state, text: text.questions, name });
  return {
    card: (rows) => ({
      title: text.title,
      lines: paragraphs(
        findings(aims, rows, language),
        [text.discuss, ...questions.map((question, index) => `${index + 1}. ${question}`)],
        aims.length > 0 ? [`-# ${text.method}`] : [],
      ),
      tone: 'ending',
    }),
    charts: [{ file: 'aim.png', figure: aims.length > 0 ? chart(aims, language) : null }],
  };
}
