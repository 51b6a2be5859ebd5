import type { Chart, ChartDataset, PointStyle } from 'chart.js';
import type { Line, LineFigure, Mark } from '../../lib/figure.js';
import { at } from '../../lib/lists.js';
import { clip } from '../../lib/text.js';
import { MARGIN, type Pen, TITLE_HEIGHT, write } from './canvas.js';
import { COLOURS, toPng } from './chart.js';

const SHAPES: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot'];
const PLOT_HEIGHT = 280;
const LEGEND_ROW = 21;
const LEGEND_LENGTH = 52;
const TAG_HEIGHT = 14;
const TAG_ROOM = 44;
const MOST_MARKERS = 11;
const MOST_MARKS_LABELLED = 6;
const MARK_LENGTH = 30;

/** Four shapes, solid and then hollow on a dashed line, tell eight lines apart without their colours. */
function datasetOf({ label, values }: Line, index: number): ChartDataset<'line'> {
  const [colour, hollow] = [at(COLOURS, index), index >= SHAPES.length];
  const every = Math.ceil(values.length / MOST_MARKERS);
  return {
    label: clip(label, LEGEND_LENGTH),
    data: values,
    clip: false,
    borderColor: colour,
    borderWidth: 2,
    borderDash: hollow ? [5, 3] : [],
    pointStyle: at(SHAPES, index % SHAPES.length),
    pointBackgroundColor: hollow ? '#ffffff' : colour,
    pointBorderWidth: 1.5,
    pointRadius: values.map((_, step) => ((values.length - 1 - step) % every === 0 ? 3.5 : 0)),
  };
}

/** Tags that would overlap are moved apart, and each is joined to its line. */
function tagEnds(pen: Pen, chart: Chart<'line'>, lines: Line[]): void {
  const { right, bottom } = chart.chartArea;
  const ends = lines
    .map(({ tag }, index) => ({ tag, index, y: chart.getDatasetMeta(index).data.at(-1)?.y ?? bottom }))
    .filter(({ tag }) => tag !== '')
    .toSorted((a, b) => a.y - b.y);
  let above = Number.NEGATIVE_INFINITY;
  for (const [place, { tag, index, y }] of ends.entries()) {
    above = Math.min(Math.max(y, above + TAG_HEIGHT), bottom - (ends.length - 1 - place) * TAG_HEIGHT);
    Object.assign(pen, { strokeStyle: at(COLOURS, index), lineWidth: 1 });
    pen.beginPath();
    pen.moveTo(right + 5, y);
    pen.lineTo(right + 15, above);
    pen.stroke();
    write(pen, tag, { x: right + 17, y: above, room: TAG_ROOM - 19, bold: true });
  }
}

/** A dotted upright line for each. Its label goes on the side with more room, a row below the one before. */
function drawMarks(pen: Pen, chart: Chart<'line'>, steps: string[], marks: Mark[]): void {
  const { left, right, top, bottom } = chart.chartArea;
  for (const [index, { step, label }] of marks.entries()) {
    const x = chart.getDatasetMeta(0).data[steps.indexOf(step)]?.x ?? right;
    pen.save();
    Object.assign(pen, { strokeStyle: '#555555', lineWidth: 1 });
    pen.setLineDash([2, 3]);
    pen.beginPath();
    pen.moveTo(x, top);
    pen.lineTo(x, bottom);
    pen.stroke();
    pen.restore();
    const y = top + TAG_HEIGHT * (index + 0.6);
    const side =
      x - left > (right - left) / 3
        ? { x: x - 4, room: x - left - 8, align: 'right' as const }
        : { x: x + 4, room: right - x - 8 };
    if (index < MOST_MARKS_LABELLED) write(pen, clip(label, MARK_LENGTH), { ...side, y, size: 12 });
  }
}

export function drawLines({ title, note, locale, axis, steps, lines, marks = [] }: LineFigure): Buffer {
  const legendRows = Math.min(lines.length, Math.ceil(lines.map(({ label }) => label).join('').length / 18));
  const top = TITLE_HEIGHT + (note ? LEGEND_ROW : 0);
  return toPng<'line'>({
    title,
    height: top + PLOT_HEIGHT + legendRows * LEGEND_ROW,
    chart: {
      type: 'line',
      data: { labels: steps, datasets: lines.map(datasetOf) },
      options: {
        locale,
        layout: { padding: { top: top + 10, left: MARGIN, bottom: 4 } },
        scales: {
          x: {
            title: { display: true, text: axis, padding: 0 },
            grid: { display: false },
            ticks: { maxRotation: 0, maxTicksLimit: MOST_MARKERS },
            afterFit: (scale) => {
              scale.paddingRight = TAG_ROOM;
            },
          },
          y: { beginAtZero: true, ticks: { maxTicksLimit: 7, precision: 0 } },
        },
        plugins: {
          legend: { position: 'bottom', align: 'start', labels: { usePointStyle: true, boxHeight: 8, padding: 8 } },
        },
      },
    },
    annotate(pen, chart) {
      if (note) write(pen, note, { x: MARGIN, y: TITLE_HEIGHT + 6 });
      drawMarks(pen, chart, steps, marks);
      tagEnds(pen, chart, lines);
    },
  });
}
