import { Path2D } from '@napi-rs/canvas';
import type { EmblemFigure } from '../../lib/figure.js';
import { sum } from '../../lib/lists.js';
import { type Pen, painted, WIDTH, widthOf, write } from './canvas.js';

const HEIGHT = 160;
const [NAVY, GOLD, CREAM] = ['#16213a', '#e2b857', '#f6efdd'];
const MEDAL = { x: 80, y: HEIGHT / 2, radius: 56 };
const EMBLEM_SIZE = 80;
const TEXT = { x: 152, room: WIDTH - 152 - 20 };
const TITLE = { size: 22, bold: true };

function titleLines(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(pen, longer, TITLE) <= TEXT.room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function drawFrame(pen: Pen): void {
  pen.strokeStyle = GOLD;
  for (const [inset, lineWidth] of [
    [6, 1.5],
    [10, 0.5],
  ] as const) {
    pen.lineWidth = lineWidth;
    pen.beginPath();
    pen.roundRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, 14 - inset);
    pen.stroke();
  }
}

function drawMedal(pen: Pen, { stroked, filled }: EmblemFigure['emblem']): void {
  const disc = (radius: number): Path2D => {
    const path = new Path2D();
    path.arc(MEDAL.x, MEDAL.y, radius, 0, 2 * Math.PI);
    return path;
  };
  pen.save();
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: NAVY, lineWidth: 1, lineJoin: 'round', lineCap: 'round' });
  pen.fill(disc(MEDAL.radius));
  pen.stroke(disc(MEDAL.radius - 4));
  pen.translate(MEDAL.x - EMBLEM_SIZE / 2, MEDAL.y - EMBLEM_SIZE / 2);
  pen.scale(EMBLEM_SIZE / 100, EMBLEM_SIZE / 100);
  Object.assign(pen, { fillStyle: NAVY, lineWidth: 3.5 });
  pen.fill(new Path2D(filled));
  pen.stroke(new Path2D(stroked));
  pen.restore();
}

export function drawEmblem({ emblem, heading, title, motto }: EmblemFigure): Buffer {
  return painted(HEIGHT, NAVY, (pen) => {
    drawFrame(pen);
    drawMedal(pen, emblem);
    const lines = [
      { text: heading.toUpperCase(), size: 11, bold: true, colour: GOLD, height: 18 },
      ...titleLines(pen, title).map((text) => ({ text, ...TITLE, colour: CREAM, height: 25 })),
      { text: '', height: 8 },
      ...motto.map((text) => ({ text, size: 14, colour: CREAM, height: 18 })),
    ];
    let y = (HEIGHT - sum(lines.map(({ height }) => height))) / 2;
    for (const { text, height, ...font } of lines) {
      write(pen, text, { ...TEXT, ...font, y: y + height / 2 });
      y += height;
    }
  });
}
