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

/** Economies, while a phone can show them one by one. Societies get letters, as numbers would pass for economies. */
export function groupsOf(ledgers: Ledger[], language: Language): Group[] {
  const text = words[language].groups;
  if (ledgers.length <= MOST_LINES) {
    return ledgers.map((ledger) => {
      const [tag, cards] = [String(ledger.table + 1), cardsName(ledger.cards, language)];
      return ledgers.length === 1
        ? { tag: '', label: cards, ledgers }
        : { tag, label: text.economy(tag, cards), ledgers: [ledger] };
    });
  }
  return [...new Set(ledgers.map(({ cards }) => cardsId(cards)))].sort().map((id, index) => {
    const alike = ledgers.filter(({ cards }) => cardsId(cards) === id);
    const tag = String.fromCharCode('A'.charCodeAt(0) + index);
    return { tag, label: text.society(tag, cardsName(at(alike, 0).cards, language), alike.length), ledgers: alike };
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
