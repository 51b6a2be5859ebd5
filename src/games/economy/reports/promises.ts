import type { Language } from '../../../lib/language.js';
import type { SheetRow } from '../../reports.js';
import { wasKept } from '../promises/rules.js';
import { words } from '../words/index.js';
import { type Act, isComputer, type Ledger } from './ledger.js';

function tally(acts: Act[]): { kept: number; broken: number } {
  const count = (kept: boolean): number => acts.filter((act) => wasKept(act) === kept).length;
  return { kept: count(true), broken: count(false) };
}

/** An Anonymous economy has no promises, and so empty cells. */
export function promiseCells({ cards, rounds }: Ledger, counts: (act: Act) => boolean): SheetRow {
  const { kept = null, broken = null } = cards.anonymous ? {} : tally(rounds.flat().filter(counts));
  return { promises_kept: kept, promises_broken: broken };
}

/** Nothing, for a year in which nobody promised anything. */
export function promisesSummary(ledgers: Ledger[], language: Language): string[] {
  const { debrief: text } = words[language].promises;
  const acts = ledgers.flatMap(({ rounds }) => rounds.flat().filter(({ promised }) => promised));
  const lines = (['people', 'computers'] as const).flatMap((who) => {
    const { kept, broken } = tally(acts.filter(({ by }) => isComputer(by) === (who === 'computers')));
    return kept + broken > 0 ? [text[who](kept, broken)] : [];
  });
  return lines.length > 0 ? [`**${text.title}**`, ...lines] : [];
}
