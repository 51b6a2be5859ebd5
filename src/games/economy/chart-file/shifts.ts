import { Failure } from '../../../lib/failure.js';
import { fold } from '../../../lib/text.js';
import { wholeNumber } from './cells.js';
import type { Grid } from './grid.js';
import type { Header } from './header.js';
import { type FileRow, type Reader, spellings } from './words.js';

function isNumber(cell = ''): boolean {
  return typeof wholeNumber(cell) === 'number';
}

/**
 * A comma inside a number moves every later amount along, and pushes the last one out of the chart's columns: past the
 * headings, or under one such as Notes. A column with a number in every row, such as a total, is left alone,
 * and so is a note that is a number, in a row where no cell could be the end of a thousand.
 */
export function checkAligned(rows: FileRow[], grid: Grid, header: Header, { text, quote }: Reader): void {
  const headings = grid.header.cells;
  const used = Math.max(header.band, header.to ?? 0, ...Object.values(header.amounts)) + 1;
  const width = headings.findLastIndex((cell) => cell !== '') + 1;
  const holdsNumbers = (column: number): boolean =>
    !spellings('notes').includes(fold(headings[column] ?? '')) && rows.every(({ cells }) => isNumber(cells[column]));
  for (const { number, cells } of rows) {
    if (cells.slice(width).some(isNumber)) throw new Failure(text.extraCells(number));
    if (grid.separator !== ',') continue;
    const split = cells.slice(0, used).some((cell) => /^0\d\d$/.test(cell)) || cells.slice(width).some(Boolean);
    const mayBeSplit = cells.slice(1, used + 1).some((cell) => /^\d{3}(?!\d)/.test(cell));
    const isStray = (column: number): boolean => split || (mayBeSplit && !holdsNumbers(column));
    const stray = cells.find((cell, column) => column >= used && isNumber(cell) && isStray(column));
    if (stray) throw new Failure(text.shifted(number, quote(stray)));
  }
}
