import type { UploadFormat } from '../../upload.js';
import { type Chart, chartSchema, charts } from '../chart.js';
import { checkChartFile, readChart } from './read.js';
import { chartLines, chartTemplate } from './show.js';

const chartOf = (uploaded: unknown): Chart => (uploaded === undefined ? charts.standard : chartSchema.parse(uploaded));

export const format: UploadFormat = {
  check: checkChartFile,
  read: readChart,
  lines: (uploaded, language) => chartLines(chartOf(uploaded), language),
  template: (uploaded, language) => chartTemplate(chartOf(uploaded), language),
};
