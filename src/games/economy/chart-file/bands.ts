import { Failure } from '../../../lib/failure.js';
import { isDate, isDateSerial, meansNoTop, type Span, spanOf } from './cells.js';
import type { Header } from './header.js';
import type { FileRow, Reader } from './words.js';

export interface PlacedRow extends Span {
  row: FileRow;
}

function spanIn(cell: string, row: number, { text, quote }: Reader): Span {
  if (cell === '') throw new Failure(text.noBand(row));
  const span = spanOf(cell);
  if (span) return span;
  throw new Failure((isDate(cell) ? text.date : text.badBand)(row, quote(cell)));
}

function place(row: FileRow, header: Header, reader: Reader): PlacedRow {
  const span = spanIn(row.cells[header.band] ?? '', row.number, reader);
  const top = header.to === null ? '' : (row.cells[header.to] ?? '');
  if (meansNoTop(top)) return { row, ...span };
  const end = spanIn(top, row.number, reader);
  if (span.to !== null || (end.to !== null && end.to !== Infinity)) {
    throw new Failure(reader.text.badBand(row.number, reader.quote(`${row.cells[header.band]} / ${top}`)));
  }
  return { row, from: span.from, to: end.to ?? end.from };
}

/**
 * Among ranges in one column, a lone number is a band of one, unless it is the highest: LibreOffice saves 30+ as 30.
 * Elsewhere it runs up to the next band.
 */
function loneNumbersAsBands(placed: PlacedRow[], { text, quote }: Reader): PlacedRow[] {
  if (!placed.some(({ to }) => to !== null && to !== Infinity)) return placed;
  const serial = placed.find(isDateSerial);
  if (serial) throw new Failure(text.date(serial.row.number, quote(String(serial.from))));
  const highest = Math.max(...placed.map(({ from }) => from));
  return placed.map((band) => ({ ...band, to: band.to ?? (band.from === highest ? Infinity : band.from) }));
}

function checkCover(bands: PlacedRow[], { text }: Reader): void {
  for (const [index, { row, from }] of bands.entries()) {
    const below = bands[index - 1];
    const covered = below ? (below.to ?? Math.max(below.from, from - 1)) : -1;
    if (below && from <= covered) throw new Failure(text.overlap(row.number, below.row.number, from));
    if (from > covered + 1) throw new Failure(text.gap(row.number, covered + 1, from - 1));
  }
  const top = bands.at(-1);
  if (top && top.to !== null && top.to !== Infinity)
    throw new Failure(text.closedTop(top.row.number, top.from, top.to));
}

/** The rows in rising order of wealth, once they are known to cover every balance exactly once. */
export function placeRows(rows: FileRow[], header: Header, reader: Reader): PlacedRow[] {
  const placed = rows.map((row) => place(row, header, reader));
  const bands = header.to === null ? loneNumbersAsBands(placed, reader) : placed;
  const backwards = bands.find(({ from, to }) => to !== null && to < from);
  if (backwards) throw new Failure(reader.text.backwards(backwards.row.number, backwards.from, backwards.to ?? 0));
  const rising = bands.toSorted((a, b) => a.from - b.from);
  checkCover(rising, reader);
  return rising;
}
