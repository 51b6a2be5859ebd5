import { numbers } from '../../../../lib/numbers.js';

const { counted } = numbers.en;

const SAVE_AS_CSV = 'In your spreadsheet choose File → Save As (or Download) → CSV, and use that file.';

export const en = {
  /** How people head the columns and write the bands, in lower case. Every language's are understood everywhere. */
  spellings: {
    band: ['tokens', 'wealth', 'band', 'range', 'balance', 'wealth band', 'token range', 'tokens held'],
    from: ['from', 'min', 'minimum', 'at least', 'low', 'lower'],
    to: ['to', 'max', 'maximum', 'up to', 'until', 'at most', 'high', 'upper'],
    notes: ['note', 'notes', 'comment', 'comments', 'remark', 'remarks'],
    through: ['to', 'through'],
    upwards: ['or more', 'and more', 'and up', 'and over', 'and above', 'or above', 'plus', 'inf', 'infinity', 'max'],
    downwards: ['or less', 'or fewer', 'and under', 'and below'],
  },
  /** Also printed at the terminal, so they hold no Markdown. */
  refusals: {
    workbook: `This is a spreadsheet’s own file, such as .xlsx, and not a CSV. ${SAVE_AS_CSV}`,
    notText: `This is not a text file. ${SAVE_AS_CSV}`,
    empty: 'The file is empty.',
    tooLarge: (kilobytes: number): string =>
      `A chart file can be at most ${kilobytes} KB. Save only the chart’s own sheet, as CSV.`,
    quotes: 'A quotation mark in the file is never closed. Remove it, or save the file again as CSV.',
    noHeader: (actions: string[]): string =>
      `No row names the columns. Put the actions across the top (${actions.join(', ')}), with a band of wealth on each row below.`,
    missingColumns: (row: number, actions: string[]): string =>
      `Row ${row} has no column for ${actions.join(', ')}. Add one for each action.`,
    twoColumns: (row: number, heading: string): string =>
      `Row ${row} has a second column for “${heading}”. Delete one of the two.`,
    noBandColumn: (row: number): string =>
      `Row ${row} has no column for wealth. Add two headed “from” and “to”, or one headed “tokens”.`,
    noBands: (row: number): string => `There are no bands under the headings in row ${row}.`,
    tooManyBands: (most: number): string => `A chart can have at most ${most} bands.`,
    extraCells: (row: number): string =>
      `Row ${row} has more cells than there are headings. Look for a stray comma, or one inside a number.`,
    shifted: (row: number, cell: string): string =>
      `Row ${row} seems to have slipped: “${cell}” stands after the last amount. Look for a comma inside a number, and write 1,000 as 1000. If it is a note, add a word to it.`,
    date: (row: number, cell: string): string =>
      `Row ${row}: “${cell}” is a date. Excel turns a band such as 8-12 into one. Write the band as 8 to 12, or use “from” and “to” columns.`,
    noBand: (row: number): string => `Row ${row} has amounts, but does not say what wealth they are for.`,
    badBand: (row: number, cell: string): string =>
      `Row ${row}: I can’t read “${cell}” as a band of wealth. Write whole numbers from 0 up, as in 8 to 12, or 30+.`,
    backwards: (row: number, from: number, to: number): string =>
      `Row ${row}: the band runs backwards, from ${from} to ${to}. Put the smaller number first.`,
    gap: (row: number, from: number, to: number): string =>
      `Row ${row} leaves a gap: no band covers ${from === to ? counted(from, 'token') : `${from} to ${to} tokens`}. Start this one at ${from}.`,
    overlap: (row: number, other: number, tokens: number): string =>
      `Row ${row} overlaps row ${other}: both cover ${counted(tokens, 'token')}. Each band must start just after the last one ends.`,
    closedTop: (row: number, from: number, to: number): string =>
      `Row ${row} leaves a gap: no band covers more than ${to} tokens. Write this one as ${from}+, or leave its “to” empty.`,
    blank: (row: number, column: string): string => `Row ${row}, ${column}: the cell is empty. Write 0 for nothing.`,
    negative: (row: number, column: string, cell: string): string =>
      `Row ${row}, ${column}: “${cell}” is negative. Amounts are 0 or more, even for attacks.`,
    fraction: (row: number, column: string, cell: string): string =>
      `Row ${row}, ${column}: “${cell}” is not a whole number. Tokens can’t be split, so round it.`,
    ambiguous: (row: number, column: string, cell: string): string =>
      `Row ${row}, ${column}: “${cell}” could be thousands or decimals. Write it with digits only.`,
    notNumber: (row: number, column: string, cell: string): string =>
      `Row ${row}, ${column}: “${cell}” is not a number. Write it with digits only.`,
    tooBig: (row: number, column: string, most: number): string =>
      `Row ${row}, ${column}: an amount can be at most ${most}.`,
  },
  title: 'Wealth chart',
  saved: '✅ Saved. Lobbies opened from now on use this chart. Check that I read it as you meant:',
  restored: '✅ Lobbies opened from now on use the standard chart:',
  own: 'This server uses its own chart:',
  standard: 'This server uses the standard chart:',
  howToChange:
    'To change it, edit the attached file in a spreadsheet, save it as CSV, and give it to `/setup chart` as `file`. `standard: True` goes back to the standard chart.',
  notFetched: 'I could not download that file from Discord, so nothing changed. Please attach it again.',
  fileOrStandard: 'Give either a `file` or `standard: True`, not both.',
  template: 'The wealth chart, as a file to edit',
  band: (from: number, to: number): string => `**${from === to ? counted(to, 'token') : `${from} to ${to} tokens`}**`,
  topBand: (from: number): string => (from === 0 ? '**At any wealth**' : `**${counted(from, 'token')} or more**`),
  amount: (action: string, amount: number): string => `${action} ${amount}`,
  setting: (own: boolean): string => `Wealth chart: **${own ? 'this server’s own' : 'standard'}**`,
};
