import type { Draft } from './draft.js';
import type { LogEntry } from './match.js';
import { literal } from './text.js';
import { formatLength } from './time/length.js';

/** The same sentence announces a use of power and lists it at the end. */
export function describeUse({ match, words }: Draft, { power, by, whom, length }: LogEntry): string {
  const who = by ? `**${literal(by.name)}**` : words.host.theTable;
  const what = length === undefined ? literal(whom?.name ?? '') : formatLength(length, match.language);
  return words.host.used[power](who, what);
}
