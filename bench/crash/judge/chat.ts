import type { Person } from '../../../src/fake-discord/index.js';
import type { Line, Post, ShownChat, Table } from '../play/table.js';
import { ROOMS, type Room, sentTo } from '../reading.js';
import { closedAt } from './clocks.js';
import type { Chapter } from './course.js';
import { answersTo } from './dms.js';
import type { Finding } from './finding.js';

/** The answer to a tap is drawn before it is sent, and a DM that is on its way cannot be called back. */
const ON_ITS_WAY_MS = 3000;

/** When somebody was in a room. Each time is that of the first public sign, which comes a little late. */
export interface Stay {
  person: Person;
  room: Room;
  from: number;
  to: number;
}

export function staysOf(table: Table, course: Chapter[], posts: Post[]): Stay[] {
  const handedOverAt = posts.find(({ text }) => text.includes('takes over from'))?.at ?? Number.POSITIVE_INFINITY;
  return [...table.players, ...(table.substitute ? [table.substitute] : [])].flatMap((person) => {
    const leftIn = course.find(({ left }) => left.includes(person.name))?.phase;
    const leftAt = leftIn ? closedAt(table, leftIn, posts) : Number.POSITIVE_INFINITY;
    const from = person === table.substitute ? handedOverAt : 0;
    const to = person === table.replaced ? handedOverAt : Number.POSITIVE_INFINITY;
    const stays: Stay[] = [];
    if (course[0]?.members.includes(person.name))
      stays.push({ person, room: 'cartel', from, to: Math.min(to, leftAt) });
    if (leftIn) stays.push({ person, room: 'lounge', from: Math.max(from, leftAt), to });
    return stays;
  });
}

/** Every line, with the confirmation that a DM which went straight on was given. */
export function linesWritten(table: Table, posts: Post[]): Line[] {
  return table.people.flatMap((person) => {
    const answers = answersTo(table, person, posts);
    return table.chat
      .filter((line) => line.person === person)
      .map((line) => {
        const answer = answers.get(line);
        const room = answer && sentTo(answer.text);
        return answer && room ? { ...line, sent: { room, at: answer.at } } : line;
      });
  });
}

function strayed(reader: Person, shown: ShownChat[], lines: Line[], stays: Stay[]): string[] {
  return shown.flatMap(({ room, lines: texts, at }) => {
    const stay = stays.find((each) => each.person === reader && each.room === room);
    return lines
      .filter(({ text }) => texts.includes(text))
      .flatMap(({ text, byDm, tapped, sent }) => {
        const what = `${reader.name} was shown “${text}” in the ${room}`;
        if (!stay) return `${what}, and was never in it`;
        if (at > stay.to + ON_ITS_WAY_MS) return `${what}, after leaving it`;
        if (sent && sent.room !== room) return `${what}, but it was sent to the ${sent.room}`;
        return byDm && !tapped && !sent ? `${what}, but its writer never sent it` : [];
      });
  });
}

/** Each line's own DM once, as it first arrived. */
function deliveries(shown: ShownChat[]): ShownChat[] {
  return shown.filter((each) => each.alone && shown.find(({ message }) => message === each.message) === each);
}

function doubled(reader: Person, shown: ShownChat[]): string[] {
  return [deliveries(shown).flatMap(({ lines }) => lines), ...shown.map(({ lines }) => lines)]
    .flatMap((texts) => texts.filter((text, index) => texts.indexOf(text) < index))
    .map((text) => `${reader.name} got “${text}” twice`);
}

/** A line is dropped if its room is gone by the time of its DM. But DMs go in order, so a later line shows that it was not. */
function undelivered(reader: Person, shown: ShownChat[], lines: Line[], stays: Stay[]): string[] {
  const arrived = deliveries(shown);
  const hasArrived = ({ text }: Line, room: Room): boolean =>
    arrived.some((each) => each.room === room && each.lines.includes(text));
  return lines.flatMap((line) => {
    const { sent, person, madeAt, text } = line;
    if (!sent || person === reader || hasArrived(line, sent.room)) return [];
    const wasIn = stays.some((stay) => stay.person === reader && stay.room === sent.room && stay.from < madeAt);
    const overtaken = lines.some((later) => later.madeAt > sent.at && hasArrived(later, sent.room));
    return wasIn && overtaken ? `“${text}” was sent to the ${sent.room}, but never reached ${reader.name}` : [];
  });
}

function notOnPanels({ looks }: Table, lines: Line[]): string[] {
  return lines.flatMap(({ text: line, sent }) => {
    if (!sent) return [];
    const panels = looks.filter(
      ({ text, askedAt }) => askedAt > sent.at && text.includes(`[${ROOMS[sent.room].write}]`),
    );
    const wrong = panels.some(({ text }) => text.split(line).length !== 2);
    return wrong ? `the ${sent.room} took “${line}”, but a later panel did not show it once` : [];
  });
}

function shownTo({ shownChat }: Table, reader: Person): ShownChat[] {
  return shownChat.filter(({ message }) => message.channel === reader.dm);
}

export function linesDelivered(table: Table): ShownChat[] {
  return table.players.flatMap((reader) => deliveries(shownTo(table, reader)));
}

/** A line that was confirmed reaches its room once, and no line reaches anybody else. The narrator reads every room. */
export function judgeChat(table: Table, lines: Line[], stays: Stay[]): Finding[] {
  const found = (kind: Finding['kind'], whats: string[]): Finding[] =>
    [...new Set(whats)].map((what) => ({ kind, what }));
  const byReader = table.people
    .filter((person) => person !== table.narrator)
    .flatMap((reader) => {
      const shown = shownTo(table, reader);
      return [
        ...found('astray', strayed(reader, shown, lines, stays)),
        ...found('duplicate', doubled(reader, shown)),
        ...found('lost', undelivered(reader, shown, lines, stays)),
      ];
    });
  return [...byReader, ...found('lost', notOnPanels(table, lines))];
}
