/** More lines than this cannot be told apart on a phone. */
export const MOST_LINES = 8;

export interface Line {
  /** A number or letter, written where the line ends. */
  tag: string;
  label: string;
  values: number[];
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

/** A drawing as plain data, already worded, which can be stored and can cross to the thread that draws it. */
export type Figure = ChartFigure | GridFigure | EmblemFigure;

/** The Latin, Greek and Cyrillic letters and the punctuation that the font is known to have. */
const DRAWABLE = /^[ -~¡-¬®-ɏΆΈ-ΊΌΎ-ΡΣ-ώЀ-ӿḀ-ỹ‐-—‘-„…]+$/u;

/** The name without its emoji, or null if the font would draw any of the rest as a box. */
export function drawableName(name: string): string | null {
  const bare = name
    .normalize('NFKC')
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u200d|\ufe0f/gu, '')
    .trim();
  return DRAWABLE.test(bare) ? bare : null;
}
