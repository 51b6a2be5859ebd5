import { stringify } from 'csv-stringify/sync';
import type { File } from '../../../lib/card.js';
import type { Language } from '../../../lib/language.js';
import type { UploadFormat } from '../../game.js';
import { actions, type Chart, chartSchema, charts } from '../chart.js';
import { chartLines, topOf } from './lines.js';
import { checkChartFile, readChart } from './read.js';
import { words } from './words.js';

/**
 * Bands are two columns of plain numbers, which Excel cannot take for dates. The `sep=` line makes it split the columns
 * in any country, at the price of ignoring the encoding, so the headings are ASCII in every language.
 */
export function chartTemplate(chart: Chart, language: Language): File {
  const rows = chart.map((band, index) => [band.from, topOf(chart, index), ...actions.map((action) => band[action])]);
  const table = stringify([['from', 'to', ...actions], ...rows], { record_delimiter: 'windows' });
  return { name: 'wealth-chart.csv', data: Buffer.from(`sep=,\r\n${table}`), description: words[language].template };
}

const chartOf = (uploaded: unknown): Chart => (uploaded === undefined ? charts.standard : chartSchema.parse(uploaded));

export const format: UploadFormat = {
  check: checkChartFile,
  read: readChart,
  lines: (uploaded, language) => chartLines(chartOf(uploaded), language),
  template: (uploaded, language) => chartTemplate(chartOf(uploaded), language),
};
