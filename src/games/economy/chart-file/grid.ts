import { CsvError, parse } from 'csv-parse/sync';
import { Failure } from '../../../lib/failure.js';
import { best } from '../../../lib/lists.js';
import { oneLine } from '../../../lib/text.js';
import { decodeText } from '../../../lib/text-file.js';
import { actions } from '../chart.js';
import { actionsNamed } from './header.js';
import type { FileRow, Reader } from './words.js';

const SEPARATORS = [',', ';', '\t', '|'];

/** How .xlsx, .ods and .numbers files begin, and then .xls. */
const WORKBOOK_MARKS = ['504b0304', 'd0cf11e0'];

export interface Grid {
  header: FileRow;
  /** The rows under it that hold anything. */
  body: FileRow[];
  separator: string;
}

function textOf(bytes: Buffer, { text }: Reader): string {
  if (WORKBOOK_MARKS.includes(bytes.toString('hex', 0, 4))) throw new Failure(text.workbook);
  const unmarkedUtf16 = bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0;
  const decoded = unmarkedUtf16 ? bytes.toString('utf16le') : decodeText(bytes);
  if (decoded.includes('\0')) throw new Failure(text.notText);
  if (decoded.trim() === '') throw new Failure(text.empty);
  return decoded;
}

/** Null where a quotation mark is never closed. */
function split(text: string, delimiter: string): string[][] | null {
  const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, relax_quotes: true };
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** Drops spaces, and the wrappings that keep a cell as text: '8-12 and ="8-12". */
function bare(cell: string): string {
  return oneLine(cell)
    .replace(/^=?"(.*)"$|^'(.*?)'?$/, '$1$2')
    .trim();
}

function gridOf(records: string[][], separator: string): Grid[] {
  const rows = records
    .map((cells, index) => ({ number: index + 1, cells: cells.map(bare) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
  const [header] = best(rows, actionsNamed);
  return header ? [{ header, separator, body: rows.filter(({ number }) => number > header.number) }] : [];
}

/** An Excel that expected another separator holds each line in one cell, and may save it in quotes. */
function unwrapped(text: string): string {
  return text.replace(/^"((?:[^"\r\n]|"")*)"$/gm, (_, line: string) => line.replaceAll('""', '"'));
}

/** The separator and the header are whichever show the most actions, so a title or a `sep=` line needs no rule. */
export function readGrid(bytes: Buffer, reader: Reader): Grid {
  const text = textOf(bytes, reader);
  const readings = [text, unwrapped(text)].flatMap((each) =>
    SEPARATORS.map((separator) => ({ separator, records: split(each, separator) })),
  );
  const grids = readings.flatMap(({ records, separator }) => gridOf(records ?? [], separator));
  const named = grids.filter(({ header }) => actionsNamed(header) > 1);
  const [grid] = best(named, ({ header }) => actionsNamed(header));
  if (grid) return grid;
  throw new Failure(
    readings.some(({ records }) => !records) ? reader.text.quotes : reader.text.noHeader(actions.map(reader.label)),
  );
}
