import type { Chart } from '../games/economy/chart.js';
import { Failure } from '../lib/failure.js';
import { readInput } from '../lib/text-file.js';
import { Refusal } from '../match/state/refusal.js';
import { checkChartFile, readChart } from '../reports/chart-file/read.js';

/** Reads a wealth chart exactly as `/setup chart` would. */
export function loadChart(file: string): Chart {
  const bytes = readInput(file);
  try {
    checkChartFile(file, bytes.length, 'en');
    return readChart(bytes, 'en', (cell) => cell);
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`${file}: ${error.message}`) : error;
  }
}
