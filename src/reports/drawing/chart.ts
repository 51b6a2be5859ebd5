import { createCanvas } from '@napi-rs/canvas';
import { Chart, type ChartConfiguration, type ChartItem, registerables } from 'chart.js';
import { FONTS, INK, MARGIN, type Pen, SHARPNESS, TITLE_HEIGHT, WIDTH, write } from './canvas.js';

/** Okabe and Ito's colours, with grey for their yellow, which is lost on white. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#000000', '#cc79a7', '#e69f00', '#56b4e9', '#767676'];

Chart.register(...registerables);
Object.assign(Chart.defaults, { color: INK, animation: false, responsive: false, devicePixelRatio: SHARPNESS });
Object.assign(Chart.defaults.font, { family: FONTS.regular, size: 13 });

export interface Drawing<Kind extends 'line' | 'bar'> {
  title: string;
  height: number;
  chart: ChartConfiguration<Kind>;
  /** Writes on the finished chart. */
  annotate(pen: Pen, chart: Chart<Kind>): void;
}

export function toPng<Kind extends 'line' | 'bar'>(sheet: Drawing<Kind>): Buffer {
  const canvas = createCanvas(WIDTH, sheet.height);
  const pen = canvas.getContext('2d');
  const chart = new Chart<Kind>(canvas as unknown as ChartItem, sheet.chart);
  try {
    write(pen, sheet.title, { x: MARGIN, y: TITLE_HEIGHT / 2 + 2, size: 16, bold: true });
    sheet.annotate(pen, chart);
    // Opaque, or the dark theme would show through behind dark text.
    Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: '#ffffff' });
    pen.fillRect(0, 0, WIDTH, sheet.height);
    return canvas.toBuffer('image/png');
  } finally {
    chart.destroy();
  }
}
