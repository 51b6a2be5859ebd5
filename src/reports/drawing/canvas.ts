import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

/** Everything is laid out at a phone's width, so a size here is the size that is read. */
export const WIDTH = 360;
export const MARGIN = 10;
export const TITLE_HEIGHT = 34;
export const INK = '#1a1a1a';
export const SHARPNESS = 3;

/** Under one family name, the canvas would use the bold face for everything. */
export const FONTS = { regular: 'DejaVuSansCondensed', bold: 'DejaVuSansCondensed-Bold' };

for (const family of Object.values(FONTS)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${family}.ttf`), family);
}

export type Pen = SKRSContext2D;

interface Writing {
  x: number;
  y: number;
  /** Longer text is squeezed rather than cut. */
  room?: number;
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'center' | 'right';
}

export function widthOf(pen: Pen, text: string, { size = 13, bold }: Pick<Writing, 'size' | 'bold'>): number {
  pen.font = `${size}px "${bold ? FONTS.bold : FONTS.regular}"`;
  return pen.measureText(text).width;
}

export function write(pen: Pen, text: string, writing: Writing): void {
  const { x, y, room = WIDTH - MARGIN - x, size = 13, bold, colour = INK, align = 'left' } = writing;
  pen.font = `${size}px "${bold ? FONTS.bold : FONTS.regular}"`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  pen.fillText(text, x, y, room);
}

/** A PNG of whatever `paint` draws. It is opaque, or Discord's theme would show through behind the text. */
export function painted(height: number, background: string, paint: (pen: Pen) => void): Buffer {
  const canvas = createCanvas(WIDTH * SHARPNESS, height * SHARPNESS);
  const pen = canvas.getContext('2d');
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = background;
  pen.fillRect(0, 0, WIDTH, height);
  paint(pen);
  return canvas.toBuffer('image/png');
}
