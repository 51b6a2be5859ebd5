import type { Post, Table } from '../play/table.js';
import { hasMovedDown, offersPlay } from '../reading.js';
import { judgeChannels } from './channels.js';
import { judgeClocks } from './clocks.js';
import { type Chapter, courseOf } from './course.js';
import { judgeDms } from './dms.js';
import type { Finding } from './finding.js';
import { judgeLines } from './lines.js';
import { judgeMoves } from './moves.js';
import { outcomesOf } from './outcomes.js';
import { judgeRecords } from './records.js';
import { sightingsOf } from './sightings.js';

export interface Verdict {
  findings: Finding[];
  confirmed: number;
  confirmedAfterDowntime: number;
  messages: number;
  votesSaid: number;
  boardsMoved: number;
  allowedUnseen: number;
}

function repeats(post: Post, index: number, posts: Post[]): boolean {
  return post.marker !== undefined && posts.findIndex(({ marker }) => marker === post.marker) < index;
}

function sentTwice({ title, text, message: { channel } }: Post): Finding {
  const where = channel.kind === 'dm' ? `to ${channel.name}` : `in ${channel.name}`;
  return { kind: 'duplicate', what: `${JSON.stringify(title || text.slice(0, 120))} was sent again ${where}` };
}

function leftOpen({ title, text, message: { channel } }: Post): Finding {
  return { kind: 'missing', what: `${JSON.stringify(title || text)} in ${channel.name} never got its closing edit` };
}

/** The phases that a game went through, or why they cannot be told. */
function follow(table: Table): Chapter[] | Finding {
  if (!table.finished) return { kind: 'stuck', what: `it did not get past ${table.phase || 'its lobby'}` };
  try {
    return courseOf(table);
  } catch (error) {
    return { kind: 'lost', what: `its replay script cannot be followed: ${error}` };
  }
}

/** Judges one game by what its people did and were told. The bot's database is never opened. */
export function judge(table: Table): Verdict {
  // Copies are set aside first, so that one duplicate does not throw out the pairing of answers with moves.
  const copies = table.posts.filter(repeats);
  const posts = table.posts.filter((post) => !copies.includes(post));
  const course = follow(table);
  const chapters = Array.isArray(course) ? course : [];
  const outcomes = outcomesOf(table, chapters, posts);
  const clocks = judgeClocks(table, chapters, outcomes, posts);
  const findings = Array.isArray(course)
    ? [
        ...judgeMoves(table, course, outcomes, sightingsOf(table, course, posts)),
        ...judgeRecords(table, course, posts),
        ...judgeChannels(table, course, posts),
        ...judgeLines(table, course, posts),
        ...judgeDms(table, course, posts),
        ...clocks.findings,
        ...posts.filter(({ message }) => offersPlay(message)).map(leftOpen),
      ]
    : [course];
  const confirmed = outcomes.filter(({ status }) => status === 'confirmed');
  return {
    findings: [...findings, ...copies.map(sentTwice)].map(({ kind, what }) => ({
      kind,
      what: `#${table.channel.name}: ${what}`,
    })),
    confirmed: confirmed.length,
    confirmedAfterDowntime: confirmed.filter(({ attempt }) => attempt.written?.whileDown).length,
    messages: table.posts.length,
    votesSaid: chapters.flatMap(({ votes }) => votes).length,
    boardsMoved: posts.filter(({ message }) => hasMovedDown(message)).length,
    allowedUnseen: clocks.allowed,
  };
}
