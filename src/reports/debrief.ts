import { gameOf, hasDebrief } from '../games/registry.js';
import type { Card } from '../lib/card.js';
import { type BarRow, type ChartFigure, MOST_LINES } from '../lib/figure.js';
import type { Language } from '../lib/language.js';
import { at } from '../lib/lists.js';
import { fitted } from '../lib/pages.js';
import type { Finished } from '../match/state/match.js';
import { words as matchWords } from '../match/words/index.js';
import { giveWay } from '../runtime/give-way.js';
import type { Store } from '../store/store.js';
import { playedOf } from './finished.js';
import { words } from './words/index.js';

function altText(figure: ChartFigure, language: Language): string {
  const { alt } = words[language];
  if (figure.kind === 'lines') {
    const lines = figure.lines.map(({ label, values }) => alt.line(label, at(values, 0), values.at(-1) ?? 0));
    return alt.lines(figure.title, lines);
  }
  const headings = figure.panels.map(({ heading }) => heading);
  const texts = ({ bars }: BarRow): string[] => bars.map(({ text }) => text);
  const rows = figure.rows.map((row) => alt.row(row.label, texts(row)));
  return alt.bars(figure.title, headings, rows);
}

/** Null for a game that has none, or was cut short too soon for one. */
export async function debriefOf(store: Store, match: Finished): Promise<Card | null> {
  const game = gameOf(match.kind);
  const { reports } = game;
  if (!reports.debrief || !hasDebrief(game, match.state)) return null;
  const { card, charts } = reports.debrief(await playedOf(store, match), match.language);
  await giveWay();
  const pictures = charts.flatMap(({ file: name, figure }) =>
    figure ? [{ name, figure, description: altText(figure, match.language) }] : [],
  );
  const shown = fitted(MOST_LINES, card);
  const table = match.parent && matchWords[match.language].tables.table(match.parent.table + 1);
  return { ...shown, title: table ? `${shown.title} · ${table}` : shown.title, pictures };
}
