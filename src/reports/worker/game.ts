import { gameOf } from '../../games/registry.js';
import type { Card } from '../../lib/card.js';
import { type BarRow, type ChartFigure, MOST_LINES } from '../../lib/figure.js';
import type { Frozen } from '../../lib/frozen.js';
import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { fitted } from '../../lib/pages.js';
import { recapCard } from '../../match/cards/ending.js';
import { scriptOf } from '../../match/state/history.js';
import type { Finished, Match } from '../../match/state/match.js';
import { snapshotOf } from '../../match/state/snapshot.js';
import { words as matchWords } from '../../match/words/index.js';
import { playedOf, readEvent, type StoredEvent } from '../played.js';
import { words } from '../words/index.js';

export function recap(match: Finished, now: number): Card {
  return recapCard(snapshotOf(match, now));
}

export function script(match: Frozen<Match>, events: string[]): string | null {
  return scriptOf(match, events.map(readEvent));
}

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

export function debrief(match: Finished, events: StoredEvent[]): Card | null {
  const { reports } = gameOf(match.kind);
  if (!reports.debrief) return null;
  const { card, charts } = reports.debrief(playedOf(match, events), match.language);
  const pictures = charts.flatMap(({ file: name, figure }) =>
    figure ? [{ name, figure, description: altText(figure, match.language) }] : [],
  );
  const shown = fitted(MOST_LINES, card);
  const table = match.parent && matchWords[match.language].tables.table(match.parent.table + 1);
  return { ...shown, title: table ? `${shown.title} · ${table}` : shown.title, pictures };
}
