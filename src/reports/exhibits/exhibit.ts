import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { clip } from '../../lib/text.js';
import type { Figure } from '../drawing/figure.js';
import type { Group } from '../groups.js';
import type { Ledger } from '../ledger.js';
import { words } from '../words/index.js';

const ALT_LENGTH = 1024;

/** Everything that a debrief is made from. */
export interface Evidence {
  language: Language;
  /** By seat, as typed. */
  names: string[];
  ledgers: Ledger[];
  groups: Group[];
}

/** A chart, and the same finding in words for whoever cannot see it. */
export interface Exhibit {
  file: string;
  /** Null when there is nothing to draw. */
  figure: Figure | null;
  /** Markdown. A list in it has at most `rows` rows. */
  summary(rows: number): string[];
}

export function altText(figure: Figure, language: Language): string {
  const { alt } = words[language];
  if (figure.kind === 'lines') {
    const lines = figure.lines.map(({ label, values }) => alt.line(label, at(values, 0), values.at(-1) ?? 0));
    return clip(alt.lines(figure.title, lines), ALT_LENGTH);
  }
  const headings = figure.panels.map(({ heading }) => heading);
  const rows = figure.rows.map(({ label, bars }) =>
    alt.row(
      label,
      bars.map(({ text }) => text),
    ),
  );
  return clip(alt.bars(figure.title, headings, rows), ALT_LENGTH);
}
