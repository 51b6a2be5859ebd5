import type { Language } from '../../../lib/language.js';
import { chunks } from '../../../lib/lists.js';
import { actions, type Chart } from '../chart.js';
import { words as gameWords } from '../words/index.js';
import { words } from './words.js';

const AMOUNTS_A_LINE = 3;

export function topOf(chart: Chart, index: number): number | null {
  const next = chart[index + 1];
  return next ? next.from - 1 : null;
}

export function chartLines(chart: Chart, language: Language): string[] {
  const text = words[language];
  return chart.flatMap((band, index) => {
    const top = topOf(chart, index);
    const amounts = actions.map((action) => text.amount(gameWords[language].actions[action].label, band[action]));
    return [
      top === null ? text.topBand(band.from) : text.band(band.from, top),
      ...chunks(amounts, AMOUNTS_A_LINE).map((line) => line.join(' · ')),
    ];
  });
}
