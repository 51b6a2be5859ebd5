import type { Mark } from '../../../lib/figure.js';
import { at, groupBy } from '../../../lib/lists.js';
import { gini, mean } from '../../../lib/statistics.js';
import { economyName } from '../words/index.js';
import { type Words, words } from '../words/reports.js';
import { actionsOf, chosenByPeople, type Ledger } from './ledger.js';
import type { Findings, Section } from './section.js';

const MOST_ECONOMIES_TOLD = 4;

/** Rounds in a row under one Welfare card. */
interface Period {
  first: number;
  last: number;
  welfare: boolean;
}

function periodsOf({ cards, changes, treasury }: Ledger): Period[] {
  return [{ round: 1, welfare: cards.welfare }, ...changes]
    .map(({ round, welfare }, index) => {
      const next = changes[index]?.round ?? treasury.length + 1;
      return { first: round, last: next - 1, welfare };
    })
    .filter(({ first, last }) => first <= last);
}

/** A sealed economy's ledger has no rounds, so only its Treasury is compared. */
function periodLine(ledger: Ledger, { first, last, welfare }: Period, text: Words['changes']): string {
  const rounds = ledger.rounds.slice(first - 1, last);
  const facts = [text.paid(mean(ledger.treasury.slice(first - 1, last).map(({ each }) => each)))];
  if (rounds.length > 0) {
    const start = at(rounds, 0).map(({ before }) => before);
    const end = at(rounds, rounds.length - 1).map(({ after }) => after);
    const attacks = chosenByPeople(rounds.flat()).map(({ action }) => Number(actionsOf.taking.includes(action)));
    facts.push(text.wealth(mean(start), mean(end)), text.gini(gini(start), gini(end)));
    if (attacks.length > 0) facts.push(text.attacks(mean(attacks)));
  }
  return `- ${text.period(first, last, welfare)}: ${facts.join('; ')}.`;
}

/** None for a year in which no rule changed. */
export function changesSection({ ledgers, language }: Findings): Section[] {
  const text = words[language].changes;
  const changed = ledgers.filter(({ changes }) => changes.length > 0);
  const summary = (rows: number): string[] => {
    const told = changed.slice(0, Math.min(MOST_ECONOMIES_TOLD, Math.ceil(rows / 2)));
    const lines = told.flatMap((ledger) => {
      const periods = periodsOf(ledger).map((period) => periodLine(ledger, period, text));
      const most = Math.max(2, Math.floor(rows / told.length));
      return [
        ...(ledgers.length > 1 ? [economyName(ledger.cards, ledger.table, language)] : []),
        ...periods.slice(0, most),
        ...(periods.length > most ? [`- ${text.more(periods.length - most)}`] : []),
      ];
    });
    const untold = changed.length - told.length;
    return [`**${text.title}**`, ...lines, ...(untold > 0 ? [text.more(untold)] : []), `-# ${text.caution}`];
  };
  return changed.length > 0 ? [{ file: 'changes.png', figure: null, summary }] : [];
}

/** Each change at the first round for which it held, with the numbers of its economies unless all made it. */
export function marksOf({ ledgers, language }: Findings): Mark[] {
  const all = ledgers.flatMap(({ changes, table }) => changes.map((change) => ({ ...change, table })));
  const alike = groupBy(
    all.toSorted((a, b) => a.round - b.round),
    ({ round, welfare }) => `${round} ${welfare}`,
  );
  return [...alike.values()].map((some) => {
    const { round, welfare } = at(some, 0);
    const where = some.length < ledgers.length ? ` (${some.map(({ table }) => table + 1).join(', ')})` : '';
    return { step: String(round), label: words[language].changes.mark(welfare) + where };
  });
}
