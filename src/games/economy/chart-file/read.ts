import { Failure } from '../../../lib/failure.js';
import type { Language } from '../../../lib/language.js';
import { clip } from '../../../lib/text.js';
import type { UploadFormat } from '../../game.js';
import { type Action, actions, type Chart, chartSchema, MAX_AMOUNT, MAX_BANDS } from '../chart.js';
import { words as gameWords } from '../words/index.js';
import { placeRows } from './bands.js';
import { spanOf, wholeNumber } from './cells.js';
import { readGrid } from './grid.js';
import { type Header, readHeader } from './header.js';
import { checkAligned } from './shifts.js';
import { type FileRow, type Reader, words } from './words.js';

const QUOTED_LENGTH = 30;

/** A workbook is named as one even when it is also too large. */
export const checkChartFile: UploadFormat['check'] = ({ name, size }, mostBytes, language) => {
  const { refusals } = words[language];
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(name)) throw new Failure(refusals.workbook);
  if (size > mostBytes) throw new Failure(refusals.tooLarge(mostBytes / 1024));
};

function amountIn({ number, cells }: FileRow, action: Action, header: Header, { text, label, quote }: Reader): number {
  const cell = cells[header.amounts[action]] ?? '';
  if (cell === '') throw new Failure(text.blank(number, label(action)));
  const amount = wholeNumber(cell);
  if (typeof amount === 'string') throw new Failure(text[amount](number, label(action), quote(cell)));
  if (amount > MAX_AMOUNT) throw new Failure(text.tooBig(number, label(action), MAX_AMOUNT));
  return amount;
}

/** A remark has no band, though a comma may push its year into one amount. A band with no amounts is no remark. */
function isRemark({ cells }: FileRow, { band, amounts }: Header): boolean {
  const numbers = actions.filter((action) => /^[+-]?\d[\d.,]*$/.test(cells[amounts[action]] ?? ''));
  const label = cells[band] ?? '';
  return numbers.length <= (/^\p{L}+ .* /u.test(label) ? 1 : 0) && spanOf(label) === null;
}

/** Throws a `Failure` that names the row and the cure. `show` makes the file's own text safe where that is shown. */
export function readChart(bytes: Buffer, language: Language, show: (text: string) => string): Chart {
  const reader: Reader = {
    text: words[language].refusals,
    label: (action) => gameWords[language].actions[action].label,
    quote: (cell) => show(clip(cell, QUOTED_LENGTH)),
  };
  const grid = readGrid(bytes, reader);
  if (grid.body.length === 0) throw new Failure(reader.text.noBands(grid.header.number));
  const header = readHeader(grid.header, grid.body, reader);
  const rows = grid.body.filter((row) => !isRemark(row, header));
  if (rows.length === 0) throw new Failure(reader.text.noBands(grid.header.number));
  if (rows.length > MAX_BANDS) throw new Failure(reader.text.tooManyBands(MAX_BANDS));
  checkAligned(rows, grid, header, reader);
  const bands = placeRows(rows, header, reader).map(({ row, from }) => ({
    from,
    ...Object.fromEntries(actions.map((action) => [action, amountIn(row, action, header, reader)])),
  }));
  return chartSchema.parse(bands);
}
