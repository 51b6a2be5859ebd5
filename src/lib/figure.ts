import { at } from './lists.js';
import { tagged, taggedIn, untagged } from './tags.js';

/** More lines than this cannot be told apart on a phone. */
export const MOST_LINES = 8;

export interface Line {
  /** A number or letter, written where the line ends. */
  tag: string;
  label: string;
  values: number[];
}

/** Something that happened at one of a chart's steps. */
export interface Mark {
  step: string;
  label: string;
}

export interface LineFigure {
  kind: 'lines';
  title: string;
  /** Written under the title. */
  note?: string;
  locale: string;
  axis: string;
  steps: string[];
  lines: Line[];
  marks?: Mark[];
}

export interface BarRow {
  label: string;
  /** One for each panel. */
  bars: { value: number; text: string }[];
  /** It never happened, so it is drawn hollow. */
  imagined?: boolean;
}

/** Panels side by side, each with its own heading, so that no bar needs a colour to be understood. */
export interface BarFigure {
  kind: 'bars';
  title: string;
  panels: { heading: string; max: number }[];
  rows: BarRow[];
}

export type ChartFigure = LineFigure | BarFigure;

/** Told by its shape: a `solid` or `outlined` box around the text, `plain` text, or a `blank` that is struck through. */
export interface Cell {
  look: 'solid' | 'outlined' | 'plain' | 'blank';
  text: string;
  /** Written after the text, where there is room. */
  detail?: string;
}

export interface GridRow {
  /** A number, written before the label. */
  tag: string;
  label: string;
  /** A sign that the key explains, written after the label. */
  mark?: string;
  bold?: boolean;
  cells: Cell[];
}

export interface GridFigure {
  kind: 'grid';
  /** Short, as it goes above the labels. */
  title: string;
  /** A heading has a long form, and a short one for narrow columns. */
  columns: { long: string; short: string }[];
  rows: GridRow[];
  /** A last row, under a rule. */
  foot: GridRow;
  key: { sample: Cell; meaning: string }[][];
}

/** A playing card on its side. All have the same colours, so a blurred one gives nothing away. */
export interface EmblemFigure {
  kind: 'emblem';
  /** SVG path data in a square of 100. */
  emblem: { stroked: string; filled: string };
  heading: string;
  title: string;
  motto: string[];
}

export interface StandingsRow {
  rank: number;
  label: string;
  value: number;
  /** Written small before the value, where there is room. */
  detail?: string;
  /** Gives it the colour of another panel than its own, and a short tag that says the same without colour. */
  group?: { index: number; tag: string };
}

export interface StandingsPanel {
  heading?: string;
  /** Written under the heading, where there is room. */
  about?: string;
  /** No more than the layout's `most`. */
  rows: StandingsRow[];
  /** In place of rows: a caption, a large figure and a line below it. */
  notice?: [string, string, string];
  foot?: string;
}

/** Ranked lists side by side, in a projector's shape. */
export interface StandingsFigure {
  kind: 'standings';
  title: string;
  note: string;
  panels: StandingsPanel[];
}

/** For up to so many panels: how many go down the picture, and the lanes and rows that stay legible in each. */
const LAYOUTS = [
  { panels: 1, down: 1, lanes: 3, rows: 12 },
  { panels: 2, down: 1, lanes: 2, rows: 13 },
  { panels: 5, down: 1, lanes: 1, rows: 14 },
  { panels: 10, down: 2, lanes: 1, rows: 6 },
  { panels: 18, down: 3, lanes: 1, rows: 3 },
  { panels: 28, down: 4, lanes: 1, rows: 2 },
  { panels: Number.POSITIVE_INFINITY, down: 5, lanes: 1, rows: 1 },
];

/** A longer list goes on in another lane, if there is one, and so keeps its letters large. */
const ROWS_BEFORE_A_LANE = 9;

/** The text never shrinks to fit a list: only its `most` rows are shown. */
export function standingsLayout(panels: number, longest: number): Record<'across' | 'down' | 'lanes' | 'most', number> {
  const fitting = LAYOUTS.filter((layout) => panels <= layout.panels);
  const { down, lanes, rows } = at(fitting, 0);
  return {
    across: Math.ceil(panels / down),
    down,
    lanes: Math.min(lanes, Math.ceil(longest / ROWS_BEFORE_A_LANE)),
    most: lanes * rows,
  };
}

/** A drawing as plain data, already worded, which can be stored and can cross to the thread that draws it. */
export type Figure = ChartFigure | GridFigure | EmblemFigure | StandingsFigure;

/** The Latin, Greek and Cyrillic letters and the punctuation that the font is known to have. */
const DRAWABLE = /^[ -~¡-¬®-ɏΆΈ-ΊΌΎ-ΡΣ-ώЀ-ӿḀ-ỹ‐-—‘-„…]+$/u;

/** The name without its emoji, or null if the font would draw any of the rest as a box. */
export function drawableName(name: string): string | null {
  const bare = untagged(name)
    .normalize('NFKC')
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u200d|\ufe0f/gu, '')
    .trim();
  return DRAWABLE.test(bare) ? tagged(taggedIn(name)[0], bare) : null;
}
