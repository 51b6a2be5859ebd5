import { Failure } from '../../../lib/failure.js';
import { fold } from '../../../lib/text.js';
import { type Action, actions } from '../chart.js';
import { words as gameWords } from '../words/index.js';
import { wholeNumber } from './cells.js';
import { type FileRow, type Reader, spellings } from './words.js';

type Meaning = Action | 'band' | 'from' | 'to';

export interface Header {
  amounts: Record<Action, number>;
  /** The column that holds a whole band, or its lower end. */
  band: number;
  to: number | null;
}

function keyOf(heading: string): string {
  return fold(heading).replaceAll(' ', '');
}

const meanings = new Map<string, Meaning>([
  ...Object.values(gameWords).flatMap((text) =>
    actions.flatMap((action) => {
      const { label, words } = text.actions[action];
      return [label, ...words].map((word): [string, Meaning] => [keyOf(word), action]);
    }),
  ),
  ...spellings('band').map((word): [string, Meaning] => [keyOf(word), 'band']),
  ...(['from', 'to'] as const).flatMap((end) =>
    spellings(end)
      .flatMap((word) => [word, ...spellings('band').flatMap((noun) => [word + noun, noun + word])])
      .map((heading): [string, Meaning] => [keyOf(heading), end]),
  ),
]);

/** A number in front or a unit in brackets, as in "2. Steal (tokens)", is no part of the name. */
function meaningOf(heading: string): Meaning | undefined {
  return meanings.get(keyOf(heading)) ?? meanings.get(keyOf(heading.replace(/^\d[.):]? ?|[([].*/gs, '')));
}

/** How much a row looks like the header. */
export function actionsNamed({ cells }: FileRow): number {
  const named = cells.map(meaningOf);
  return actions.filter((action) => named.includes(action)).length;
}

/** With no heading that says wealth, it is the only other column that holds anything. */
function unnamedColumn(named: (Meaning | undefined)[], body: FileRow[]): number | null {
  const used = [...named.keys()].filter((column) => !named[column] && body.some(({ cells }) => cells[column]));
  return used.length === 1 ? (used[0] ?? null) : null;
}

/** Whatever its heading, a column just after where bands start, and never below them, is where they end. */
function unnamedTop(named: (Meaning | undefined)[], body: FileRow[], band: number): number | null {
  const pairs = body.flatMap(({ cells }) => {
    const [from, to] = [band, band + 1].map((column) => wholeNumber(cells[column] ?? ''));
    return typeof from === 'number' && typeof to === 'number' ? [{ from, to }] : [];
  });
  return !named[band + 1] && pairs.length > 0 && pairs.every(({ from, to }) => to >= from) ? band + 1 : null;
}

export function readHeader({ number, cells }: FileRow, body: FileRow[], { text, label, quote }: Reader): Header {
  const named = cells.map(meaningOf);
  const repeated = cells.find((_, column) => named[column] && named.indexOf(named[column]) !== column);
  if (repeated) throw new Failure(text.twoColumns(number, quote(repeated)));
  const missing = actions.filter((action) => !named.includes(action));
  if (missing.length > 0) throw new Failure(text.missingColumns(number, missing.map(label)));

  const columnOf = (meaning: Meaning): number | null => (named.includes(meaning) ? named.indexOf(meaning) : null);
  const band = columnOf('from') ?? columnOf('band') ?? unnamedColumn(named, body);
  if (band === null) throw new Failure(text.noBandColumn(number));
  const amounts = Object.fromEntries(actions.map((action) => [action, named.indexOf(action)]));
  return { amounts: amounts as Header['amounts'], band, to: columnOf('to') ?? unnamedTop(named, body, band) };
}
