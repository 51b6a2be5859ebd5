import { type ChartFigure, MOST_LINES } from '../../../lib/figure.js';
import type { Language } from '../../../lib/language.js';
import { at } from '../../../lib/lists.js';
import { cardsId } from '../plan.js';
import { cardsName } from '../words/index.js';
import { words } from '../words/reports.js';
import type { Ledger } from './ledger.js';

/** What the debrief compares: one economy, or all that had the same cards. */
export interface Group {
  /** Ties a line on a chart to its legend. */
  tag: string;
  label: string;
  ledgers: Ledger[];
}

function societyId({ cards, changes }: Ledger): string {
  return [cardsId(cards), ...changes.map(({ round }) => round)].join(' ');
}

/** Its cards as dealt, and the first change to them. */
function societyName({ cards, changes }: Ledger, language: Language): string {
  const [first, second] = changes.map(({ welfare, round }) => words[language].changes.from(welfare, round));
  return [cardsName(cards, language), first && `${first}${second ? '…' : ''}`].filter(Boolean).join(', ');
}

/** Economies, while a phone can show them one by one. Societies get letters, as numbers would pass for economies. */
export function groupsOf(ledgers: Ledger[], language: Language): Group[] {
  const text = words[language].groups;
  if (ledgers.length <= MOST_LINES) {
    return ledgers.map((ledger) => {
      const [tag, cards] = [String(ledger.table + 1), societyName(ledger, language)];
      return ledgers.length === 1
        ? { tag: '', label: cards, ledgers }
        : { tag, label: text.economy(tag, cards), ledgers: [ledger] };
    });
  }
  return [...new Set(ledgers.map(societyId))].sort().map((id, index) => {
    const alike = ledgers.filter((ledger) => societyId(ledger) === id);
    const tag = String.fromCharCode('A'.charCodeAt(0) + (index % 26)).repeat(1 + Math.floor(index / 26));
    return { tag, label: text.society(tag, societyName(at(alike, 0), language), alike.length), ledgers: alike };
  });
}

/** Everything that a debrief is made from. */
export interface Findings {
  language: Language;
  /** By seat, as typed. */
  names: string[];
  ledgers: Ledger[];
  groups: Group[];
}

/** A chart, and the same finding in words for whoever cannot see it. */
export interface Section {
  file: string;
  /** Null when there is nothing to draw. */
  figure: ChartFigure | null;
  /** Markdown. A list in it has at most `rows` rows. */
  summary(rows: number): string[];
}
