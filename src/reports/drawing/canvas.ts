import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { clip } from '../../lib/text.js';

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

/** A name is squeezed a little, and then cut. */
export function shortened(pen: Pen, text: string, room: number, font: Pick<Writing, 'size' | 'bold'>): string {
  let length = text.length;
  while (length > 2 && widthOf(pen, clip(text, length), font) > room * 1.15) length--;
  return clip(text, length);
}

export function write(pen: Pen, text: string, writing: Writing): void {
  const { x, y, room = WIDTH - MARGIN - x, size = 13, bold, colour = INK, align = 'left' } = writing;
  pen.font = `${size}px "${bold ? FONTS.bold : FONTS.regular}"`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  pen.fillText(text, x, y, room);
}

/** A PNG of whatever `paint` draws. It is opaque, or Discord's theme would show through behind the text. */
export function painted(height: number, background: string, paint: (pen: Pen) => void, width: number = WIDTH): Buffer {
  const canvas = createCanvas(width * SHARPNESS, height * SHARPNESS);
  const pen = canvas.getContext('2d');
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = background;
  pen.fillRect(0, 0, width, height);
  paint(pen);
  return canvas.toBuffer('image/png');
}
