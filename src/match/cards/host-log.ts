import { nameOf } from '../../lib/text.js';
import { formatLength } from '../../lib/time/length.js';
import type { LogEntry } from '../state/match.js';
import type { Snapshot } from '../state/snapshot.js';

/** The same sentence announces a use of power and lists it at the end. */
export function describeUse({ match, words }: Snapshot, { power, by, whom, length, change }: LogEntry): string {
  const who = by ? `**${nameOf(by)}**` : words.host.theTable;
  if (change) {
    const { switched, asked, voted } = words.welfare;
    return by ? (change.vote ? asked : switched)(who, change.group + 1, change.on) : voted(change.group + 1, change.on);
  }
  const what = length === undefined ? nameOf(whom) : formatLength(length, match.language);
  return words.powers[power].used(who, what);
}
