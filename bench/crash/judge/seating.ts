import { range } from '../../../src/lib/lists.js';
import type { Post, Table } from '../play/table.js';
import { textOf, titleOf } from '../reading.js';
import { compareCounts, type Finding } from './finding.js';

/** Each table is judged as a game of its own. This is the rest: its thread, who sat there, and the joint summary. */
export function judgeSeating({ plan, channel, players, parts, ending }: Table, posts: Post[]): Finding[] {
  const count = plan.tables ?? 0;
  const threads = channel.threads.map(({ name }) => name.replace(/ \(.*/, ''));
  const seated = parts.flatMap((part) => part.players.map(({ name }) => name));
  const sizes = parts.map((part) => part.players.length);
  const summary = ending ? textOf(ending) : '';
  const misreported = parts.filter(
    (part) => part.ending && !summary.includes(`<#${part.channel.id}>\n🏁 ${titleOf(part.ending)}`),
  );
  const wrong = [
    ...(Math.max(...sizes) - Math.min(...sizes) > 1 ? [`the tables have ${sizes.join(' and ')} players`] : []),
    ...misreported.map((part) => `the summary does not say how ${part.channel.name} ended`),
  ];
  return [
    ...compareCounts(
      'the list of threads',
      threads,
      range(count).map((index) => `Table ${index + 1}`),
    ),
    ...compareCounts(
      'the seating',
      seated,
      players.map(({ name }) => name),
    ),
    ...compareCounts(
      'the channel',
      posts.map(({ title, text }) => title || text),
      ['Cartel', `Cartel at ${count} tables`, 'Cartel: how the tables ended'],
    ),
    ...wrong.map((what): Finding => ({ kind: 'lost', what })),
  ];
}
