import { stringify } from 'csv-stringify/sync';
import type { SheetRow } from '../../games/reports.js';
import { languages } from '../../lib/language.js';
import { range } from '../../lib/lists.js';

/** Where the decimal mark is a comma, Excel splits a CSV only at semicolons. */
export const dialects = ['commas', 'semicolons'] as const;
export type Dialect = (typeof dialects)[number];

const DECIMALS = 4;

/** Also after a separator, where an Excel that expects the other dialect would start a new cell. */
const FORMULA = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Every start of a month's name from three letters up, as a spreadsheet reads "Sept2" as a date too. */
function monthWords(language: string): string[] {
  return range(12).flatMap((month) => {
    const name = new Date(2000, month).toLocaleString(language, { month: 'long' }).toLowerCase();
    return range(name.length - 2).map((extra) => name.slice(0, 3 + extra));
  });
}

let dateWords: Set<string> | undefined;

/** The list is made on first use, as loading each language's calendar would slow the bot's start. */
function isDateWord(word: string): boolean {
  dateWords ??= new Set([...languages.flatMap(monthWords), 'a', 'p', 'am', 'pm', 'e', 't']);
  return dateWords.has(word);
}

/** Whether Excel or R would take it for a number, a date, a time, a truth value or a missing value. */
function looksLikeData(text: string): boolean {
  const rest = text.toLowerCase().replace(/\p{L}+/gu, (word) => (isDateWord(word) ? '' : word));
  return /^(?=.*\d)[\d\s.,:/%$€£()+-]+$/.test(rest) || /^(true|false|NA|#N\/A)$/i.test(text);
}

/** For text that people wrote. The apostrophe keeps it text in every spreadsheet. */
export function typed(text: string): string {
  const safe = text.replace(FORMULA, "$1'");
  return looksLikeData(safe) ? `'${safe}` : safe;
}

/** A letter in front stops Excel and R from rounding a long id, or reading 12e345 as a number. */
export function idCell(letter: 'g' | 's' | 'u', id: string | null | undefined): string | null {
  return id ? letter + id : null;
}

/** The first part of a file has the header, and the mark without which Excel garbles accents. */
export function toCsv(rows: SheetRow[], dialect: Dialect, isFirst: boolean): Buffer {
  const [delimiter, point] = dialect === 'commas' ? [',', '.'] : [';', ','];
  const cast = {
    boolean: (value: boolean) => (value ? '1' : '0'),
    number: (value: number) => String(Number(value.toFixed(DECIMALS))).replace('.', point),
  };
  return Buffer.from(stringify(rows, { header: isFirst, bom: isFirst, delimiter, record_delimiter: 'windows', cast }));
}
