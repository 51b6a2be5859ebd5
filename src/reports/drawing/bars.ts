import type { Chart, ChartDataset } from 'chart.js';
import type { BarFigure } from '../../lib/figure.js';
import { at } from '../../lib/lists.js';
import { MARGIN, type Pen, TITLE_HEIGHT, WIDTH, write } from './canvas.js';
import { COLOURS, toPng } from './chart.js';

const ROW_HEIGHT = 40;
const HEADING_HEIGHT = 30;
const BAR_HEIGHT = 14;
const DIGIT_WIDTH = 8;

function panelWidth({ panels }: BarFigure): number {
  return (WIDTH - 2 * MARGIN) / panels.length;
}

/** Bars are placed on one hidden axis that counts pixels, each panel leaving room for its longest figure. */
function datasetOf(figure: BarFigure, panel: number): ChartDataset<'bar'> {
  const bars = figure.rows.map((row) => at(row.bars, panel));
  const left = panel * panelWidth(figure);
  const room = panelWidth(figure) - 18 - DIGIT_WIDTH * Math.max(...bars.map(({ text }) => text.length));
  const scale = room / (at(figure.panels, panel).max || 1);
  return {
    data: bars.map(({ value }): [number, number] => [left, left + Math.max(1, value * scale)]),
    grouped: false,
    barThickness: BAR_HEIGHT,
    borderSkipped: false,
    borderWidth: 1.5,
    borderColor: at(COLOURS, panel),
    backgroundColor: figure.rows.map(({ imagined }) => (imagined ? '#ffffff' : at(COLOURS, panel))),
  };
}

/** A row's label goes above its bars, where it has the whole width. */
function label(pen: Pen, chart: Chart<'bar'>, figure: BarFigure): void {
  for (const [panel, { heading }] of figure.panels.entries()) {
    const x = MARGIN + panel * panelWidth(figure);
    write(pen, heading, { x, y: TITLE_HEIGHT + 8, room: panelWidth(figure) - 6, bold: true });
    for (const [index, { x: end, y }] of chart.getDatasetMeta(panel).data.entries()) {
      const row = at(figure.rows, index);
      write(pen, at(row.bars, panel).text, { x: end + 4, y });
      if (panel === 0) write(pen, row.label, { x: MARGIN, y: y - BAR_HEIGHT - 2 });
    }
  }
}

export function drawBars(figure: BarFigure): Buffer {
  const { title, panels, rows } = figure;
  const top = TITLE_HEIGHT + HEADING_HEIGHT;
  return toPng<'bar'>({
    title,
    height: top + rows.length * ROW_HEIGHT,
    chart: {
      type: 'bar',
      data: { labels: rows.map((_, index) => String(index)), datasets: panels.map((_, p) => datasetOf(figure, p)) },
      options: {
        indexAxis: 'y',
        layout: { autoPadding: false, padding: { top, left: MARGIN, right: MARGIN } },
        scales: { x: { display: false, min: 0, max: WIDTH - 2 * MARGIN }, y: { display: false } },
        plugins: { legend: { display: false } },
      },
    },
    annotate: (pen, chart) => label(pen, chart, figure),
  });
}
