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

/** A chart as plain data, already worded, which can cross to the thread that draws it. */
export type Figure = LineFigure | BarFigure;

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
