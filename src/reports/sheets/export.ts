import { setImmediate as nextTurn } from 'node:timers/promises';
import { economy } from '../../games/economy/index.js';
import { type Card, type File, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { chunks, sum } from '../../lib/lists.js';
import type { Match } from '../../match/state/match.js';
import type { Store } from '../../store/store.js';
import { ledgersOf } from '../ledger.js';
import type { Season } from '../standings.js';
import { words } from '../words/index.js';
import { cartelSheets } from './cartel.js';
import type { SheetName, Sheets } from './columns.js';
import { type Dialect, type SheetRow, toCsv } from './csv.js';
import { economySheets } from './economy.js';
import { seasonSheets } from './season.js';

/** Discord takes 10 MB with a message. Only the file of rounds can come near that. */
const MOST_FILE_BYTES = 6 * 1024 * 1024;

/** Clicks get a turn after this many. */
const ROWS_AT_ONCE = 500;

export interface ExportRequest {
  /** Played to their end. */
  games: Match[];
  season?: Season;
  dialect: Dialect;
  language: Language;
  mostFileBytes?: number;
}

async function* sheetsOf(store: Store, { games, season }: ExportRequest): AsyncGenerator<Sheets> {
  if (season) yield seasonSheets(season);
  for (const match of games) {
    yield match.kind === economy.kind ? economySheets(match, await ledgersOf(store, match)) : cartelSheets(match);
  }
}

/** A file that would have no rows is left out. */
export async function exportOf(store: Store, request: ExportRequest): Promise<{ card: Card; files: File[] }> {
  const { dialect, language, mostFileBytes = MOST_FILE_BYTES } = request;
  const text = words[language].sheets;
  const written = new Map<SheetName, Buffer[]>();
  const fits = (parts: Buffer[]): boolean => sum(parts.map(({ length }) => length)) <= mostFileBytes;
  let sealed = false;
  for await (const sheets of sheetsOf(store, request)) {
    sealed ||= sheets.economies?.some((row) => row.sealed) ?? false;
    for (const [name, rows] of Object.entries(sheets) as [SheetName, SheetRow[]][]) {
      for (const some of chunks(rows, ROWS_AT_ONCE)) {
        const parts = written.get(name) ?? [];
        if (fits(parts)) written.set(name, [...parts, toCsv(some, dialect, parts.length === 0)]);
        await nextTurn();
      }
    }
  }
  const files = [...written]
    .filter(([, parts]) => fits(parts))
    .map(([name, parts]) => ({ name: `${name}.csv`, data: Buffer.concat(parts), description: text.about[name] }));
  const tooLarge = [...written].filter(([, parts]) => !fits(parts)).map(([name]) => text.tooLarge(`${name}.csv`));
  const listed = files.map(({ name, description }) => text.line(name, description));
  return {
    card: { lines: paragraphs(listed, [...(sealed ? [text.sealed] : []), ...tooLarge], [text.attached]) },
    files,
  };
}
