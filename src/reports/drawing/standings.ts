import { type StandingsFigure, type StandingsPanel, type StandingsRow, standingsLayout } from '../../lib/figure.js';
import { at, chunks } from '../../lib/lists.js';
import { INK, type Pen, painted, shortened, widthOf, write } from './canvas.js';
import { fittedName, LEADING } from './names.js';

/** A projector's shape, which comes out at 1920 by 1080. */
const [WIDTH, HEIGHT] = [640, 360];
const [EDGE, TOP, GAP, PAD] = [8, 38, 6, 5];
const TALLEST_ROW = 46;
const [PAPER, PANEL, QUIET] = ['#ffffff', '#f3f5f8', '#3f4652'];

/** Each is dark enough under white text, with a tint that is light enough under black. */
const COLOURS = [
  ['#005a8f', '#b5dcf5'],
  ['#a84300', '#fbd0ae'],
  ['#00694c', '#b0e6d2'],
  ['#8a3572', '#f0c6e3'],
  ['#6b5700', '#f1e39b'],
  ['#43429e', '#cfcff7'],
] as const;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What is the same for every row of the picture, so that rows can be compared across it. */
interface Scale {
  rowHeight: number;
  size: number;
  most: number;
}

function fill(pen: Pen, { x, y, width, height }: Box, colour: string, radii: number | number[]): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radii);
  pen.fillStyle = colour;
  pen.fill();
}

function drawRow(pen: Pen, row: StandingsRow, others: StandingsRow[], box: Box, scale: Scale, group: number): void {
  const { size, most } = scale;
  const { x, width } = box;
  const y = box.y + box.height / 2 + size * 0.04;
  const bold = row.rank === 1;
  const small = size * 0.75;
  const widest = (text: (each: StandingsRow) => string, font: number): number =>
    Math.max(...others.map((each) => widthOf(pen, text(each), { size: font, bold: true })));
  const [dark, tint] = at(COLOURS, (row.group?.index ?? group) % COLOURS.length);
  fill(pen, { x, y: box.y + 1, width: Math.max(2, (width * row.value) / most), height: box.height - 2 }, tint, 3);

  const rankEnd = x + 3 + widest(({ rank }) => String(rank), small);
  write(pen, String(row.rank), { x: rankEnd, y, room: width, size: small, bold, colour: QUIET, align: 'right' });
  let end = x + width - 3;
  write(pen, String(row.value), { x: end, y, room: width, size, bold: true, align: 'right' });
  end -= widest(({ value }) => String(value), size) + size * 0.3;
  let start = rankEnd + size * 0.35;
  if (row.group) {
    const font = size * 0.6;
    const room = widest((each) => each.group?.tag ?? '', font) + 3;
    fill(pen, { x: start - 2, y: y - font * 0.7, width: room, height: font * 1.3 }, dark, 3);
    const middle = { x: start - 2 + room / 2, y, room };
    write(pen, row.group.tag, { ...middle, size: font, bold: true, colour: PAPER, align: 'center' });
    start += room + 2;
  }
  // A name matters more than a detail, and either all of a list's rows have theirs or none does.
  const details = widest(({ detail = '' }) => detail, small) + size * 0.2;
  if (row.detail && widest(({ label }) => label, size * 0.7) <= end - start - details) {
    write(pen, row.detail, { x: end, y, room: width, size: small, colour: QUIET, align: 'right' });
    end -= details;
  }
  const room = end - start;
  const name = fittedName(pen, row.label, { width: room, height: box.height - 2 }, { size, bold });
  for (const [index, line] of name.lines.entries()) {
    const middle = y + (index - (name.lines.length - 1) / 2) * name.size * LEADING;
    write(pen, line, { x: start, y: middle, room, size: name.size, bold });
  }
}

/** Lines in the middle of a box, each with its share of the height. The second is the largest. */
function drawNotice(pen: Pen, lines: string[], { x, y, width, height }: Box): void {
  const unit = Math.min(height / 4.4, width / 7, 36);
  for (const [index, text] of lines.entries()) {
    const large = index === 1;
    const middle = { x: x + width / 2, y: y + height / 2 + (index - 1) * unit * 1.55 };
    write(pen, text, { ...middle, room: width, size: large ? unit * 2 : unit, bold: large, align: 'center' });
  }
}

/** The heights of a panel's heading and foot. Small panels have one line for each. */
function bands({ panels }: StandingsFigure, down: number): { head: number; foot: number } {
  const has = (part: keyof StandingsPanel): boolean => panels.some((panel) => panel[part]);
  const head = at([38, 30, 17, 15, 15], down - 1);
  return { head: has('heading') ? head : 0, foot: has('foot') ? at([22, 17, 15, 15, 15], down - 1) : 0 };
}

/** On one line if it fits, or else broken at its first comma. */
function aboutLines(pen: Pen, about: string | undefined, { width, height }: Box): string[] {
  if (!about || height < 30) return [];
  const fits = shortened(pen, about, width, { size: height * 0.35 }) === about;
  return fits || height < 38 ? [about] : about.replace(', ', ',\n').split('\n');
}

/** By the number of lines under a heading: its own size and middle, then theirs, as shares of the band's height. */
const HEADS = [
  { size: 0.74, middle: 0.53, small: 0, lines: [] },
  { size: 0.43, middle: 0.3, small: 0.35, lines: [0.74] },
  { size: 0.36, middle: 0.22, small: 0.27, lines: [0.55, 0.82] },
];

function drawHead(pen: Pen, { heading = '', about }: StandingsPanel, box: Box, group: number): void {
  const { y, height } = box;
  const text = { x: box.x + box.width / 2, room: box.width - PAD, colour: PAPER, align: 'center' } as const;
  const lines = aboutLines(pen, about, box);
  const shares = at(HEADS, lines.length);
  fill(pen, box, at(COLOURS, group % COLOURS.length)[0], [5, 5, 0, 0]);
  write(pen, heading, { ...text, y: y + height * shares.middle, size: height * shares.size, bold: true });
  const size = height * shares.small;
  for (const [index, line] of lines.entries()) {
    const middle = y + height * at(shares.lines, index);
    write(pen, shortened(pen, line, text.room * 1.15, { size }), { ...text, y: middle, size });
  }
}

export function drawStandings(figure: StandingsFigure): Buffer {
  const { title, note, panels } = figure;
  const longest = Math.max(1, ...panels.map(({ rows }) => rows.length));
  const { across, down, lanes } = standingsLayout(panels.length, longest);
  const { head, foot } = bands(figure, down);
  const width = (WIDTH - 2 * EDGE + GAP) / across - GAP;
  const height = (HEIGHT - TOP - EDGE + GAP) / down - GAP;
  const inner = { width: width - 2 * PAD, height: height - head - foot - PAD };
  const laneWidth = (inner.width + GAP) / lanes - GAP;
  const perLane = Math.ceil(longest / lanes);
  const rowHeight = Math.min(TALLEST_ROW, inner.height / perLane);
  const most = Math.max(1, ...panels.flatMap(({ rows }) => rows.map(({ value }) => value)));
  const scale = { rowHeight, most, size: Math.min(rowHeight * 0.8, laneWidth / (down > 2 ? 6 : 7), 28) };

  const paint = (pen: Pen): void => {
    const heading = { size: 22, bold: true };
    const used = Math.min(widthOf(pen, title, heading), WIDTH / 2);
    write(pen, title, { x: EDGE + 2, y: TOP / 2 + 2, room: used, ...heading });
    const room = WIDTH - 2 * EDGE - used - 20;
    write(pen, note, { x: WIDTH - EDGE - 2, y: TOP / 2 + 3, room, size: 16, colour: QUIET, align: 'right' });

    for (const [index, panel] of panels.entries()) {
      const x = EDGE + (index % across) * (width + GAP);
      const y = TOP + Math.floor(index / across) * (height + GAP);
      const body = { x: x + PAD, y: y + head + PAD / 2, ...inner };
      fill(pen, { x, y, width, height }, PANEL, 5);
      if (head > 0) drawHead(pen, panel, { x, y, width, height: head }, index);
      if (panel.notice) drawNotice(pen, panel.notice, { ...body, height: body.height + foot });
      for (const [lane, rows] of chunks(panel.rows, perLane).entries()) {
        for (const [place, row] of rows.entries()) {
          const corner = { x: body.x + lane * (laneWidth + GAP), y: body.y + place * rowHeight };
          drawRow(pen, row, panel.rows, { ...corner, width: laneWidth, height: rowHeight }, scale, index);
        }
      }
      const middle = { x: x + width / 2, y: y + height - foot / 2 - 1, room: inner.width };
      if (panel.foot) write(pen, panel.foot, { ...middle, size: foot * 0.7, colour: INK, align: 'center' });
    }
  };
  return painted(HEIGHT, PAPER, paint, WIDTH);
}
