import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { Chart, type ChartConfiguration, type ChartItem, registerables } from 'chart.js';

/** Everything is laid out at a phone's width, so a size here is the size that is read. */
export const WIDTH = 360;
export const MARGIN = 10;
export const TITLE_HEIGHT = 34;
const INK = '#1a1a1a';
const SHARPNESS = 3;

/** Under one family name, the canvas would use the bold face for everything. */
const FONTS = { regular: 'DejaVuSansCondensed', bold: 'DejaVuSansCondensed-Bold' };

/** Okabe and Ito's colours, with grey for their yellow, which is lost on white. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#000000', '#cc79a7', '#e69f00', '#56b4e9', '#767676'];

for (const family of Object.values(FONTS)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${family}.ttf`), family);
}
Chart.register(...registerables);
Object.assign(Chart.defaults, { color: INK, animation: false, responsive: false, devicePixelRatio: SHARPNESS });
Object.assign(Chart.defaults.font, { family: FONTS.regular, size: 13 });

export type Pen = SKRSContext2D;

interface Writing {
  x: number;
  y: number;
  /** Longer text is squeezed rather than cut. */
  room?: number;
  size?: number;
  bold?: boolean;
}

export function write(pen: Pen, text: string, { x, y, room = WIDTH - MARGIN - x, size = 13, bold }: Writing): void {
  pen.font = `${size}px "${bold ? FONTS.bold : FONTS.regular}"`;
  Object.assign(pen, { fillStyle: INK, textAlign: 'left', textBaseline: 'middle' });
  pen.fillText(text, x, y, room);
}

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
