import { gameOf } from '../games/registry.js';
import type { Debrief } from '../games/reports.js';
import type { Card, File } from '../lib/card.js';
import { type BarRow, type Figure, MOST_LINES } from '../lib/figure.js';
import type { Language } from '../lib/language.js';
import { at } from '../lib/lists.js';
import { fitted } from '../lib/pages.js';
import { clip } from '../lib/text.js';
import type { Finished } from '../match/state/match.js';
import type { Store } from '../store/store.js';
import { draw } from './drawing/draw.js';
import { playedOf, wasPlayedOut } from './finished.js';
import { words } from './words/index.js';

const ALT_LENGTH = 1024;

function altText(figure: Figure, language: Language): string {
  const { alt } = words[language];
  if (figure.kind === 'lines') {
    const lines = figure.lines.map(({ label, values }) => alt.line(label, at(values, 0), values.at(-1) ?? 0));
    return clip(alt.lines(figure.title, lines), ALT_LENGTH);
  }
  const headings = figure.panels.map(({ heading }) => heading);
  const texts = ({ bars }: BarRow): string[] => bars.map(({ text }) => text);
  const rows = figure.rows.map((row) => alt.row(row.label, texts(row)));
  return clip(alt.bars(figure.title, headings, rows), ALT_LENGTH);
}

async function picturesOf({ charts }: Debrief, language: Language): Promise<File[]> {
  const pictures: File[] = [];
  for (const { file, figure } of charts) {
    if (figure) pictures.push({ name: file, data: await draw(figure), description: altText(figure, language) });
  }
  return pictures;
}

/** Null for a game that has none or was cut short. If drawing fails there are no files, and `onDrawingFault` hears why. */
export async function debriefOf(
  store: Store,
  match: Finished,
  onDrawingFault: (error: unknown) => void = () => {},
): Promise<{ card: Card; files: File[] } | null> {
  const { reports } = gameOf(match.kind);
  if (!reports.debrief || !wasPlayedOut(match)) return null;
  const debrief = reports.debrief(await playedOf(store, match), match.language);
  const files = await picturesOf(debrief, match.language).catch((error: unknown) => {
    onDrawingFault(error);
    return [];
  });
  return { card: fitted(MOST_LINES, debrief.card), files };
}
