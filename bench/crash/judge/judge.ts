import type { Club } from '../play/club.js';
import type { Post, Table } from '../play/table.js';
import { hasMovedDown, offersPlay } from '../reading.js';
import { judgeAloud, votesOwed } from './aloud.js';
import { judgeChannels } from './channels.js';
import { judgeChat, linesDelivered, linesWritten, staysOf } from './chat.js';
import { judgeClocks } from './clocks.js';
import { forgottenIn, judgeForgetting, judgeMeeting } from './club.js';
import { type Chapter, courseOf } from './course.js';
import { judgeDms } from './dms.js';
import type { Finding } from './finding.js';
import { computerLines, judgeLines } from './lines.js';
import { judgeMoves } from './moves.js';
import { outcomesOf } from './outcomes.js';
import { judgeRecords } from './records.js';
import { judgeSeating } from './seating.js';
import { sightingsOf } from './sightings.js';

export interface Verdict {
  findings: Finding[];
  confirmed: number;
  confirmedAfterDowntime: number;
  messages: number;
  allowedUnseen: number;
  /** One word for each thing that was read and compared. A kind that is never read is not being checked. */
  read: string[];
}

export const NOTHING_HEARD = { confirmed: 0, confirmedAfterDowntime: 0, messages: 0, allowedUnseen: 0 };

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

function stuck({ phase }: Table): Finding {
  return { kind: 'stuck', what: `it did not get past ${phase || 'its lobby'}` };
}

/** The phases that a game went through, or why they cannot be told. */
function follow(table: Table): Chapter[] | Finding {
  if (!table.finished) return stuck(table);
  try {
    return courseOf(table);
  } catch (error) {
    return { kind: 'lost', what: `its replay script cannot be followed: ${error}` };
  }
}

type Hearing = Omit<Verdict, 'messages'>;

function judgeDivided(lobby: Table, posts: Post[]): Hearing {
  const findings = lobby.finished ? judgeSeating(lobby, posts) : [stuck(lobby)];
  const read = lobby.parts.map(() => 'a table of several');
  return { ...NOTHING_HEARD, findings, read };
}

function judgeGame(table: Table, posts: Post[]): Hearing {
  const course = follow(table);
  const chapters = Array.isArray(course) ? course : [];
  const outcomes = outcomesOf(table, chapters, posts);
  const sightings = sightingsOf(table, chapters, posts);
  const clocks = judgeClocks(table, chapters, outcomes, posts);
  const chat = linesWritten(table, posts);
  const confirmed = outcomes.filter(({ status }) => status === 'confirmed');
  return {
    findings: Array.isArray(course)
      ? [
          ...judgeMoves(table, course, outcomes, sightings),
          ...judgeAloud(table, course, posts),
          ...judgeRecords(table, course, posts),
          ...judgeChannels(table, course, posts),
          ...judgeLines(table, course, posts),
          ...judgeDms(table, course, posts),
          ...judgeChat(table, chat, staysOf(table, course, posts)),
          ...clocks.findings,
        ]
      : [course],
    confirmed: confirmed.length,
    confirmedAfterDowntime: confirmed.filter(({ attempt }) => attempt.written?.whileDown).length,
    allowedUnseen: clocks.allowed,
    read: [
      ...sightings.map(({ where }) => where),
      ...chapters.flatMap(({ votes }) => votes.map(() => 'a vote line')),
      ...votesOwed(table).flatMap(({ aloud }) => (aloud?.whileDown ? 'a channel vote from downtime' : [])),
      ...computerLines(posts).map(() => 'a computer’s line'),
      ...posts.flatMap(({ message }) => (hasMovedDown(message) ? 'a moved board' : [])),
      ...chat.flatMap(({ sent, byDm }) => (sent ? `a chat line ${byDm ? 'by DM' : 'by form'}` : [])),
      ...linesDelivered(table).map(() => 'a chat line’s own DM'),
      ...[...table.powers, ...table.sayings.filter(({ confirmed }) => confirmed)].map(() => 'a host’s power'),
      ...(table.seal.opened ? ['a seal'] : []),
    ],
  };
}

/** Judges one game by what its people did and were told. */
export function judge(table: Table): Verdict {
  const { plan, channel } = table;
  const all = table.posts.filter(({ message }) => !plan.tables || message.channel === channel);
  // Copies are set aside first, so that one duplicate does not throw out the pairing of answers with moves.
  const copies = all.filter(repeats);
  const posts = all.filter((post) => !copies.includes(post));
  const hearing = (plan.tables ? judgeDivided : judgeGame)(table, posts);
  const open = table.finished ? posts.filter(({ message }) => offersPlay(message)) : [];
  const place = [channel.parent?.name ?? [], channel.name].flat().join(', ');
  const findings = [...hearing.findings, ...open.map(leftOpen), ...copies.map(sentTwice)];
  return {
    ...hearing,
    findings: findings.map(({ kind, what }) => ({ kind, what: `#${place}: ${what}` })),
    messages: all.length,
  };
}

/** A club that was still waiting for its meeting when the kills ended has only its forgotten member to answer for. */
export function judgeClub(club: Club): Verdict {
  const { stage, channel, posts: all } = club;
  const copies = all.filter(repeats);
  const posts = all.filter((post) => !copies.includes(post));
  const halted: Finding[] =
    stage === 'gathering' || stage === 'due'
      ? [{ kind: 'stuck', what: stage === 'due' ? 'it did not seat its games' : 'it did not finish its check-in' }]
      : [];
  const findings = [
    ...(stage === 'seated' ? judgeMeeting(club, posts) : halted),
    ...judgeForgetting(club),
    ...copies.map(sentTwice),
  ];
  return {
    ...NOTHING_HEARD,
    findings: findings.map(({ kind, what }) => ({ kind, what: `#${channel.name}: ${what}` })),
    messages: all.length,
    read: [...(stage === 'seated' ? ['a club’s seating'] : []), ...forgottenIn(club).map(() => 'a forgotten person')],
  };
}
