import type { Figure } from '../../../lib/figure.js';
import type { Language } from '../../../lib/language.js';
import type { Group } from './groups.js';
import type { Ledger } from './ledger.js';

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
  figure: Figure | null;
  /** Markdown. A list in it has at most `rows` rows. */
  summary(rows: number): string[];
}
