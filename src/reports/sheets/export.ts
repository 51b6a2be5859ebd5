import { gameOf } from '../../games/registry.js';
import type { Sheet, SheetRow } from '../../games/reports.js';
import { type Card, type File, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { eachChunk, sum } from '../../lib/lists.js';
import type { Finished } from '../../match/state/match.js';
import { giveWay } from '../../runtime/give-way.js';
import type { Store } from '../../store/store.js';
import { playedOf } from '../finished.js';
import type { Season } from '../standings.js';
import { words } from '../words/index.js';
import { columnsOf, holderRows } from './columns.js';
import { type Dialect, idCell, toCsv, typed } from './csv.js';

/** Discord takes 10 MB with a message. Only the file of rounds can come near that. */
const MOST_FILE_BYTES = 6 * 1024 * 1024;

/** Clicks get a turn after this many. */
const ROWS_AT_ONCE = 50;

export interface ExportRequest {
  /** Played to their end. */
  games: Finished[];
  season?: Season;
  dialect: Dialect;
  language: Language;
  mostFileBytes?: number;
}

async function* sheetsOf(store: Store, { games, season, language }: ExportRequest): AsyncGenerator<Sheet> {
  if (season) yield { name: 'season', about: words[language].sheets.season, rows: seasonRows(season) };
  for (const match of games) {
    const played = await playedOf(store, match);
    const columns = columnsOf(match, played);
    yield* gameOf(match.kind).reports.sheets(played, columns, language);
    yield { name: 'holders', about: words[language].sheets.holders, rows: holderRows(match, played, columns) };
  }
}

/** A file that would have no rows is left out. */
export async function exportOf(store: Store, request: ExportRequest): Promise<{ card: Card; files: File[] }> {
  const { dialect, language, mostFileBytes = MOST_FILE_BYTES } = request;
  const text = words[language].sheets;
  const written = new Map<string, { name: string; description: string; parts: Buffer[] }>();
  const fits = ({ parts }: { parts: Buffer[] }): boolean => sum(parts.map(({ length }) => length)) <= mostFileBytes;
  const notes = new Set<string>();
  for await (const { name, about, rows, note } of sheetsOf(store, request)) {
    if (note) notes.add(note);
    await giveWay();
    for (const some of eachChunk(rows, ROWS_AT_ONCE)) {
      const file = written.get(name) ?? { name: `${name}.csv`, description: about, parts: [] };
      written.set(name, file);
      if (fits(file)) file.parts.push(toCsv(some, dialect, file.parts.length === 0));
      await giveWay();
    }
  }
  const files = [...written.values()]
    .filter(fits)
    .map(({ parts, ...file }) => ({ ...file, data: Buffer.concat(parts) }));
  await giveWay();
  const tooLarge = [...written.values()].filter((file) => !fits(file)).map(({ name }) => text.tooLarge(name));
  const listed = files.map(({ name, description }) => text.line(name, description));
  return { card: { lines: paragraphs(listed, [...notes, ...tooLarge], [text.attached]) }, files };
}

function seasonRows({ id, standings }: Season): SheetRow[] {
  return standings.flatMap(({ rank, name, userId, total, weeks }) =>
    weeks.map(({ week, score, counts }) => ({
      season: idCell('s', id),
      rank,
      player: typed(name),
      user: idCell('u', userId),
      total,
      week,
      played: score !== null,
      won: score?.outcome === 'won',
      points: score?.points ?? 0,
      counted: counts,
    })),
  );
}
