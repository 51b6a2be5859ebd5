import type { Catalogues } from '../../../lib/language.js';
import type { Action } from '../chart.js';
import { en } from '../words/en/chart-file.js';
import { lv } from '../words/lv/chart-file.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };

/** How a file's faults are put to whoever gave it. */
export interface Reader {
  text: Words['refusals'];
  label(action: Action): string;
  /** Makes a cell safe to show. */
  quote(cell: string): string;
}

export interface FileRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export function spellings(key: keyof Words['spellings']): string[] {
  return Object.values(words).flatMap((text) => text.spellings[key]);
}
