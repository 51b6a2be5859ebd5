import { stringify } from 'csv-stringify/sync';

/** Null is an empty cell. */
export type Cell = string | number | boolean | null;
export type SheetRow = Record<string, Cell>;

/** Where the decimal mark is a comma, Excel splits a CSV only at semicolons. */
export const dialects = ['commas', 'semicolons'] as const;
export type Dialect = (typeof dialects)[number];

const DECIMALS = 4;

/** Also after a separator, where an Excel that expects the other dialect would start a new cell. */
const FORMULA = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** What Excel or R would take for a number, a date, a truth value or a missing value. */
const LOOKS_LIKE_DATA = /^(?:(?=.*\d)[\d\s.,:/%$€£()e+-]+|true|false|NA|#N\/A)$/i;

/** For text that people wrote. The apostrophe keeps it text in every spreadsheet. */
export function typed(text: string): string {
  const safe = text.replace(FORMULA, "$1'");
  return LOOKS_LIKE_DATA.test(safe) ? `'${safe}` : safe;
}

/** A letter in front stops Excel and R from rounding a long id, or reading 12e345 as a number. */
export function idCell(letter: 'g' | 's' | 'u', id: string | null | undefined): string | null {
  return id ? letter + id : null;
}

/** The first part of a file has the header, and the mark without which Excel garbles accents. */
export function toCsv(rows: SheetRow[], dialect: Dialect, isFirst: boolean): Buffer {
  const [delimiter, point] = dialect === 'commas' ? [',', '.'] : [';', ','];
  return Buffer.from(
    stringify(rows, {
      header: isFirst,
      bom: isFirst,
      delimiter,
      record_delimiter: 'windows',
      cast: {
        boolean: (value) => (value ? '1' : '0'),
        number: (value) => String(Number(value.toFixed(DECIMALS))).replace('.', point),
      },
    }),
  );
}
