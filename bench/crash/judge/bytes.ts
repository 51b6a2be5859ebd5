import { readFile } from 'node:fs/promises';
import type { Club } from '../play/club.js';
import { forgottenIn } from './club.js';
import type { Finding } from './finding.js';
import { NOTHING_HEARD, type Verdict } from './judge.js';

/** Looks for the names of the forgotten in a SQLite file and its write-ahead log. */
export async function judgeBytes(file: string, clubs: Club[]): Promise<Verdict> {
  const log = await readFile(`${file}-wal`).catch(() => Buffer.alloc(0));
  const bytes = Buffer.concat([log, await readFile(file)]);
  const isStored = ({ name }: { name: string }): boolean => bytes.includes(name);
  const findings = clubs
    .flatMap(forgottenIn)
    .filter(isStored)
    .map(
      ({ name }): Finding => ({
        kind: 'unerased',
        what: `${name} was forgotten, and is still in the database’s bytes`,
      }),
    );
  // If nobody's name can be found this way, not finding theirs shows nothing.
  const read = clubs.some(({ stayers }) => stayers.some(isStored)) ? ['the database’s bytes'] : [];
  return { ...NOTHING_HEARD, findings, read };
}
