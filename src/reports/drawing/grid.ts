import type { Cell, GridFigure, GridRow } from '../../lib/figure.js';
import { at, chunks, range } from '../../lib/lists.js';
import { INK, MARGIN, type Pen, painted, shortened, WIDTH, widthOf, write } from './canvas.js';

const ROW_HEIGHT = 19;
const KEY_HEIGHT = 18;
const GAP = 4;
const TAG_WIDTH = 22;
const LABELS_WIDTH = 112;
const CELLS_WIDTH = WIDTH - 2 * MARGIN - LABELS_WIDTH;
/** Any more would be too narrow to read, so they go on in another block below. */
const MOST_COLUMNS = 10;
/** From this width a column has room for long headings and for details. */
const WIDE = 56;
const NARROW = 28;
const SAMPLE_WIDTH = 20;
const [PAPER, STRIPE, FAINT, ACCENT] = ['#ffffff', '#f1f3f6', '#8a919c', '#a3271f'];

/** A box by its left edge and its middle. */
interface Place {
  x: number;
  y: number;
  width: number;
}

function drawCell(pen: Pen, { look, text, detail }: Cell, { x, y, width }: Place): void {
  pen.beginPath();
  if (look === 'blank') {
    pen.rect(x + 2, y, width - 4, 0.1);
    Object.assign(pen, { strokeStyle: FAINT, lineWidth: 0.6 });
    pen.stroke();
    return;
  }
  if (look !== 'plain') {
    pen.roundRect(x + 2, y - ROW_HEIGHT / 2 + 1.5, width - 4, ROW_HEIGHT - 3, 4);
    const solid = look === 'solid';
    Object.assign(pen, { fillStyle: solid ? ACCENT : PAPER, strokeStyle: solid ? ACCENT : FAINT, lineWidth: 1 });
    pen.fill();
    pen.stroke();
  }
  const [room, bold] = [width - 6, look === 'solid'];
  const shown = detail && width >= WIDE ? shortened(pen, `${text} ${detail}`, room - 4, { bold }) : text;
  write(pen, shown, {
    x: x + width / 2,
    y,
    room,
    size: width < NARROW ? 12 : 13,
    bold,
    align: 'center',
    colour: bold ? PAPER : INK,
  });
}

function drawRow(
  pen: Pen,
  { tag, label, mark, bold, cells }: GridRow,
  y: number,
  columns: number[],
  width: number,
): void {
  const x = MARGIN + (tag ? TAG_WIDTH : 0);
  const room = MARGIN + LABELS_WIDTH - x - (mark ? 18 : 4);
  const name = shortened(pen, label, room, { bold });
  write(pen, tag, { x: x - 5, y, bold: true, align: 'right' });
  write(pen, name, { x, y, room, bold });
  if (mark) write(pen, mark, { x: x + Math.min(room, widthOf(pen, name, { bold })) + 3, y });
  for (const [place, column] of columns.entries()) {
    drawCell(pen, at(cells, column), { x: MARGIN + LABELS_WIDTH + place * width, y, width });
  }
}

function drawBlock(pen: Pen, figure: GridFigure, columns: number[], top: number, width: number): void {
  const middle = (line: number): number => top + (line + 0.5) * ROW_HEIGHT;
  write(pen, figure.title, { x: MARGIN, y: middle(0), room: LABELS_WIDTH - 2, bold: true });
  for (const [place, column] of columns.entries()) {
    const { long, short } = at(figure.columns, column);
    const x = MARGIN + LABELS_WIDTH + (place + 0.5) * width;
    write(pen, width >= WIDE ? long : short, { x, y: middle(0), room: width - 4, bold: true, align: 'center' });
  }
  for (const [index, row] of figure.rows.entries()) {
    pen.fillStyle = index % 2 === 0 ? STRIPE : PAPER;
    pen.fillRect(MARGIN - 2, middle(index + 0.5), WIDTH - 2 * MARGIN + 4, ROW_HEIGHT);
    drawRow(pen, row, middle(index + 1), columns, width);
  }
  const foot = middle(figure.rows.length + 1) + 3;
  pen.fillStyle = INK;
  pen.fillRect(MARGIN - 2, foot - ROW_HEIGHT / 2 - 2, WIDTH - 2 * MARGIN + 4, 1);
  drawRow(pen, figure.foot, foot, columns, width);
}

function drawKey(pen: Pen, entries: GridFigure['key'][number], y: number): void {
  let x = MARGIN - 2;
  for (const { sample, meaning } of entries) {
    drawCell(pen, sample, { x, y, width: SAMPLE_WIDTH });
    write(pen, meaning, { x: x + SAMPLE_WIDTH + 1, y, size: 12 });
    x += SAMPLE_WIDTH + widthOf(pen, meaning, { size: 12 }) + 8;
  }
}

export function drawGrid(figure: GridFigure): Buffer {
  const count = figure.columns.length;
  const across = Math.ceil(count / Math.ceil(count / MOST_COLUMNS));
  const blocks = chunks(range(count), across);
  const blockHeight = (figure.rows.length + 2) * ROW_HEIGHT + 2 * GAP;
  const keyTop = GAP + blocks.length * blockHeight;
  return painted(keyTop + figure.key.length * KEY_HEIGHT + GAP, PAPER, (pen) => {
    for (const [index, columns] of blocks.entries()) {
      drawBlock(pen, figure, columns, GAP + index * blockHeight, CELLS_WIDTH / across);
    }
    for (const [line, entries] of figure.key.entries()) drawKey(pen, entries, keyTop + (line + 0.5) * KEY_HEIGHT);
  });
}
