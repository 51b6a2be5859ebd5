import type { Person } from '../../../src/fake-discord/index.js';
import { range } from '../../../src/lib/lists.js';
import { CLUB_TABLES, type Club } from '../play/club.js';
import type { Post } from '../play/table.js';
import { announcesTables, opensGame, phaseOpenedBy } from '../reading.js';
import { compareCounts, type Finding } from './finding.js';

/** A message that was on its way to Discord as somebody was told cannot be called back. */
const ON_ITS_WAY_MS = 250;

/** Each game opens once, and each member has one seat and one role. Whoever has been forgotten may have had none. */
export function judgeMeeting({ channel, members, stayers }: Club, posts: Post[]): Finding[] {
  const tables = range(CLUB_TABLES).map((index) => `Week 1, table ${index + 1}`);
  const tableOf = ({ name }: { name: string }): string => name.replace(/ \(.*/, '');
  const inThreads = posts.filter(({ message }) => message.channel.kind === 'thread');
  const firstNights = inThreads.filter((post) => phaseOpenedBy(post) === 'Night 1');
  const openings = inThreads.filter(opensGame);
  const seated = firstNights.flatMap(({ pings }) => members.filter(({ id }) => pings.includes(id)));
  const dealt = posts.flatMap(({ message, pictures }) =>
    message.channel.kind === 'dm' && pictures > 0 ? message.channel : [],
  );
  const names = (people: { name: string }[]): string[] => people.map(({ name }) => name);
  const places = (some: Post[]): string[] => some.map(({ message }) => tableOf(message.channel));
  return [
    ...compareCounts('the list of threads', channel.threads.map(tableOf), tables),
    ...compareCounts('the list of openings', places(openings), tables),
    ...compareCounts('the list of first nights', places(firstNights), tables),
    ...compareCounts(
      'the channel',
      posts.flatMap(({ text }) => (announcesTables(text) ? 'the tables' : [])),
      ['the tables'],
    ),
    ...compareCounts('the seating', names(seated), names(stayers), /^Guest/),
    ...compareCounts('the list of role cards', names(dealt), names(stayers), /^Guest/),
  ];
}

function traceOf({ id, name, dm }: Person, { message, text, pings }: Post): string | undefined {
  if (message.channel === dm) return 'sent';
  if (pings.includes(id) || text.includes(id)) return 'mentioned in';
  return text.includes(name) ? 'named in' : undefined;
}

/** Nobody who was told that they are forgotten is in any later message or edit, or is sent one. */
export function judgeForgetting({ leavers, versions }: Club): Finding[] {
  return [...leavers].flatMap(([person, toldAt]): Finding[] => {
    if (toldAt === null) return [{ kind: 'stuck', what: `${person.name} was never told that they are forgotten` }];
    return versions.flatMap((post) => {
      const after = Math.round(post.at - toldAt);
      const trace = after > ON_ITS_WAY_MS && traceOf(person, post);
      const shown = `${post.edit ? 'an edit of ' : ''}${JSON.stringify(post.title || post.text.slice(0, 120))}`;
      return trace
        ? { kind: 'remembered', what: `${person.name} was ${trace} ${shown}, ${after} ms after being forgotten` }
        : [];
    });
  });
}

export function forgottenIn({ leavers }: Club): Person[] {
  return [...leavers].flatMap(([person, toldAt]) => (toldAt === null ? [] : person));
}
