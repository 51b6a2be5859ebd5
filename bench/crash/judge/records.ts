import { textOf } from '../../../src/fake-discord/index.js';
import type { Post, Table } from '../play/table.js';
import { numberOf } from '../reading.js';
import { type Chapter, hostLog } from './course.js';
import type { Finding } from './finding.js';

/** The cartel's picks are shown only through their joint result, which the script must lead to as well. */
function nights({ ending }: Table, course: Chapter[], posts: Post[]): string[] {
  const story = ending ? textOf(ending) : '';
  return course
    .filter(({ phase }) => phase.startsWith('Night'))
    .flatMap(({ phase, left, bankrupt }) => {
      const dawn = posts.find(({ title }) => title.endsWith(`Dawn ${numberOf(phase)}`));
      const gone = dawn ? [...dawn.text.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name) : left;
      const told = new RegExp(`${phase}: The cartel bankrupted (.+?)\\.`).exec(story)?.[1];
      if (String(gone) === String(left) && told === bankrupt) return [];
      return [`the moves of ${phase} put out [${left}], but dawn named [${gone}] and the story ${told ?? 'nobody'}`];
    });
}

function chat(table: Table): string[] {
  const panels = table.looks.filter(({ text }) => text.includes('[Write to the cartel]'));
  return table.chat.flatMap(({ line, confirmedAt }) => {
    const wrong = panels.some(({ text, askedAt }) => askedAt > confirmedAt && text.split(line).length !== 2);
    return wrong ? [`the cartel’s chat took “${line}”, but a later panel did not show it once`] : [];
  });
}

function powers(table: Table): string[] {
  return table.powers
    .filter((power) => !hostLog(table).some(({ use }) => use.startsWith(power)))
    .map((power) => `the narrator ${power}, but the host’s log does not say so`);
}

/** What else was confirmed, besides each seat's own choice. */
export function judgeRecords(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  return [...nights(table, course, posts), ...chat(table), ...powers(table)].map((what) => ({ kind: 'lost', what }));
}
