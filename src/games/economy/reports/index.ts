import { paragraphs } from '../../../lib/card.js';
import type { Language } from '../../../lib/language.js';
import type { Debrief, Played, Reports } from '../../reports.js';
import type { Event, State } from '../state.js';
import { words } from '../words/reports.js';
import { actionsSection } from './actions.js';
import { changesSection } from './changes.js';
import { ledgersOf } from './ledger.js';
import { promisesSummary } from './promises.js';
import { questionsAbout } from './questions.js';
import { groupsOf } from './section.js';
import { sheets } from './sheets.js';
import { societiesSection } from './societies.js';
import { wealthSection } from './wealth.js';
import { type YearScore, yearScores } from './year.js';

function debrief(played: Played<State, Event>, language: Language): Debrief {
  const text = words[language].debrief;
  const ledgers = ledgersOf(played);
  const findings = { language, names: played.names, ledgers, groups: groupsOf(ledgers, language) };
  const sections = [
    wealthSection(findings),
    ...changesSection(findings),
    societiesSection(findings),
    actionsSection(findings),
  ];
  const promises = promisesSummary(ledgers, language);
  const questions = questionsAbout(ledgers, words[language]).map((question, index) => `${index + 1}. ${question}`);
  return {
    card: (rows) => ({
      title: text.title,
      lines: paragraphs(
        ...sections.map(({ summary }) => summary(rows)),
        promises,
        [text.discuss, ...questions],
        [text.caution],
      ),
      tone: 'money',
    }),
    charts: sections,
  };
}

export const reports: Reports<State, Event, YearScore> = {
  eventTypes: ['books'],
  scores: yearScores,
  detail: ({ final, benchmark }, language) => words[language].balance(final, benchmark),
  scoring: (scores, _, language) => [
    ...new Set(scores.map(({ scoring = 'all-built' }) => words[language].scoring[scoring])),
    ...(scores.some(({ sealed }) => sealed) ? [words[language].sealedScoring] : []),
  ],
  settled: ({ round }) => Math.max(0, round - 1),
  sheets,
  debrief,
};
