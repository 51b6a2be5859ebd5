import { best, range } from '../../lib/lists.js';
import { type Pen, widthOf } from './canvas.js';

export const LEADING = 1.05;
/** On a projector this is 24 pixels high. */
const SMALLEST = 8;
/** Letters bear this much squeezing. */
const SQUEEZE = 1.15;

/** The name on two lines, broken after the space or hyphen that leaves them most even, or else in its middle. */
function halves(name: string): string[] {
  const breaks = range(name.length).filter((index) => /[ _-]/.test(name.charAt(index - 1)));
  const [cut = Math.ceil(name.length / 2)] = best(breaks, (index) => -Math.abs(index - name.length / 2));
  return [name.slice(0, cut).trim(), name.slice(cut)];
}

/**
 * A whole name as large as it fits, on one line or two. One that is too long even so loses its middle, as the end is
 * often what tells two people apart.
 */
export function fittedName(
  pen: Pen,
  name: string,
  { width, height }: { width: number; height: number },
  { size, bold }: { size: number; bold: boolean },
): { lines: string[]; size: number } {
  const fitting = (lines: string[]): number => {
    const widest = Math.max(...lines.map((line) => widthOf(pen, line, { size, bold })));
    return Math.min(size, (size * width * SQUEEZE) / widest, lines.length > 1 ? height / (2 * LEADING) : size);
  };
  const [one, two] = [fitting([name]), fitting(halves(name))];
  const smallest = Math.min(SMALLEST, size);
  // One word reads better whole, even if smaller.
  if (one >= smallest && (one >= two || !name.includes(' '))) return { lines: [name], size: one };
  if (two >= smallest) return { lines: halves(name), size: two };
  const cuts = range(Math.floor(name.length / 2))
    .reverse()
    .map((kept) => `${name.slice(0, kept + 1)}…${name.slice(name.length - kept)}`);
  return { lines: [cuts.find((cut) => fitting([cut]) >= smallest) ?? name.charAt(0)], size: smallest };
}
