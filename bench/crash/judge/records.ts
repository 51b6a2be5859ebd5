import { hash } from 'node:crypto';
import type { Post, Table } from '../play/table.js';
import { numberOf } from '../reading.js';
import { type Chapter, hostLog } from './course.js';
import type { Finding } from './finding.js';

/** The cartel's picks are shown only through their joint result, which the script must lead to as well. */
function nights({ story }: Table, course: Chapter[], posts: Post[]): string[] {
  return course
    .filter(({ phase }) => phase.startsWith('Night'))
    .flatMap(({ phase, left, bankrupt }) => {
      const dawn = posts.find(({ title }) => title.endsWith(`Dawn ${numberOf(phase)}`));
      const named = /^(?:.+ left the market|\*\*.+\*\* went bankrupt)\.$/m.exec(dawn?.text ?? '')?.[0] ?? '';
      const gone = dawn ? [...named.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name) : left;
      const told = new RegExp(`${phase}: .*?The cartel bankrupted (.+?)\\.`).exec(story)?.[1];
      if (String(gone) === String(left) && told === bankrupt) return [];
      return [`the moves of ${phase} put out [${left}], but dawn named [${gone}] and the story ${told ?? 'nobody'}`];
    });
}

function powers(table: Table): string[] {
  return table.powers
    .filter((power) => !hostLog(table).some(({ use }) => use.startsWith(power)))
    .map((power) => `the narrator ${power}, but the host’s log does not say so`);
}

function seal({ seal: { closed = '', opened = '' } }: Table): string[] {
  const line = /was sealed: `(.+)`/.exec(opened)?.[1] ?? '';
  return closed.includes(hash('sha256', line)) ? [] : ['the deal that was opened is not the one that was sealed'];
}

/** What else was confirmed, besides each seat's own choice. */
export function judgeRecords(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  return [...nights(table, course, posts), ...powers(table), ...seal(table)].map((what) => ({
    kind: 'lost',
    what,
  }));
}
