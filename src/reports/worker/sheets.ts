import { gameOf } from '../../games/registry.js';
import type { Sheet, SheetRow } from '../../games/reports.js';
import type { Language } from '../../lib/language.js';
import { eachChunk } from '../../lib/lists.js';
import type { Reported } from '../../match/state/results.js';
import { playedOf, type StoredEvent } from '../played.js';
import { columnsOf, holderRows } from '../sheets/columns.js';
import { type Dialect, idCell, toCsv, typed } from '../sheets/csv.js';
import { words } from '../words/index.js';
import { type ScoredSeason, scoreSeason } from './standings.js';

/** A row takes far more memory than its line of text, so a long sheet is never held whole. */
const ROWS_AT_ONCE = 500;

export interface Format {
  dialect: Dialect;
  language: Language;
  /** The sheets that have their header already, from an earlier game. */
  begun: string[];
}

/** One game's or season's lines of a file. It is empty if the sheet had no rows. */
export type Part = Omit<Sheet, 'rows'> & { data: Buffer };

function written({ rows, ...sheet }: Sheet, { dialect, begun }: Format): Part {
  const isFirst = !begun.includes(sheet.name);
  const pieces = Array.from(eachChunk(rows, ROWS_AT_ONCE), (some, at) => toCsv(some, dialect, isFirst && at === 0));
  return { ...sheet, data: Buffer.concat(pieces) };
}

export function gameSheets(match: Reported, events: StoredEvent[], format: Format): Part[] {
  const played = playedOf(match, events);
  const columns = columnsOf(match, played);
  return [
    ...gameOf(match.kind).reports.sheets(played, columns, format.language),
    { name: 'holders', about: words[format.language].sheets.holders, rows: holderRows(match, played, columns) },
  ].map((sheet) => written(sheet, format));
}

function seasonRows({ id, standings }: ScoredSeason): SheetRow[] {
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

export function seasonSheet(stored: string[], format: Format): Part {
  const season = scoreSeason(stored);
  const about = words[format.language].sheets.season;
  return written({ name: 'season', about, rows: season ? seasonRows(season) : [] }, format);
}
