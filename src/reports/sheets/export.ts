import { type Card, type File, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { sum } from '../../lib/lists.js';
import type { Reported } from '../../match/state/results.js';
import type { Store } from '../../store/store.js';
import { reportedEvents } from '../finished.js';
import type { Season } from '../season.js';
import { words } from '../words/index.js';
import { inWorker } from '../worker/run.js';
import type { Format, Part } from '../worker/sheets.js';
import type { Dialect } from './csv.js';

/** Discord takes 10 MB with a message. Only the file of rounds can come near that. */
const MOST_FILE_BYTES = 6 * 1024 * 1024;

export interface ExportRequest {
  /** Each has spreadsheets. */
  games: Reported[];
  season?: Season;
  dialect: Dialect;
  language: Language;
  mostFileBytes?: number;
}

/** Each game is a job of its own, so others' jobs get a turn during a long season. A file with no rows is left out. */
export async function exportOf(store: Store, request: ExportRequest): Promise<{ card: Card; files: File[] }> {
  const { games, season, dialect, language, mostFileBytes = MOST_FILE_BYTES } = request;
  const text = words[language].sheets;
  const written = new Map<string, { name: string; description: string; parts: Buffer[] }>();
  const fits = ({ parts }: { parts: Buffer[] }): boolean => sum(parts.map(({ length }) => length)) <= mostFileBytes;
  const notes = new Set<string>();
  const format = (): Format => ({ dialect, language, begun: [...written.keys()] });
  const add = ({ name, about, note, data }: Part): void => {
    if (note) notes.add(note);
    if (data.length === 0) return;
    const file = written.get(name) ?? { name: `${name}.csv`, description: about, parts: [] };
    written.set(name, file);
    if (fits(file)) file.parts.push(data);
  };
  if (season) add(await inWorker('seasonSheet', season.stored, format()));
  for (const match of games) {
    for (const part of await inWorker('gameSheets', match, await reportedEvents(store, match), format())) add(part);
  }
  const files = [...written.values()]
    .filter(fits)
    .map(({ parts, ...file }) => ({ ...file, data: Buffer.concat(parts) }));
  const tooLarge = [...written.values()].filter((file) => !fits(file)).map(({ name }) => text.tooLarge(name));
  const listed = files.map(({ name, description }) => text.line(name, description));
  return { card: { lines: paragraphs(listed, [...notes, ...tooLarge], [text.attached]) }, files };
}
