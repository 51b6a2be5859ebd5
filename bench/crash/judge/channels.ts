import { range } from '../../../src/lib/lists.js';
import type { Post, Table } from '../play/table.js';
import { hasMovedDown, isSecret, linesOf, numberOf, opensGame, phaseIn } from '../reading.js';
import { type Chapter, hostLog, substitutedIn } from './course.js';
import { compareCounts, type Finding } from './finding.js';

/** Whether these are due turns on how long the bot was down, or on a command that got no answer. */
const OPTIONAL = /^(prod for|downtime notice|Substitute wanted|saying)/;

function economyIn(name: string): string | undefined {
  return /Economy \d+/.exec(name)?.[0];
}

function nameOf({ title, text, marker }: Post): string {
  if (text.includes('[Rematch]')) return 'ending';
  if (text.includes('[Join]')) return 'lobby';
  if (opensGame({ title })) return 'opening';
  if (title.startsWith('Economy ')) return `introduction · ${economyIn(title)}`;
  if (title === 'Substitute wanted') return `${title} ${marker}`;
  if (title) return title.replace(/^[^A-Z]+/, '').replace(/: .*/, '');
  if (/I was away for|This phase reached you/.test(text)) return `downtime notice ${marker}`;
  if (text.startsWith('📣')) return `saying ${/Notice \d+/.exec(text)?.[0]}`;
  if (text.includes('we didn’t hear from you')) return `prod for ${phaseIn(text)}`;
  if (text.includes('takes over from')) return 'substitution';
  if (text.includes('are tied with')) return 'tie';
  if (/was voted out|nobody leaves/.test(text)) return 'last verdict';
  return /^\*\*\w+\*\* (.+)\.$/m.exec(text)?.[1] ?? text;
}

function cartelNews(course: Chapter[]): string[] {
  const news = course.flatMap(({ phase }) => {
    if (isSecret(phase)) return [phase, `Dawn ${numberOf(phase)}`];
    return phase.startsWith('Last speeches') ? ['tie', phase] : [phase];
  });
  // Any other verdict is told in the next night's opening.
  return isSecret(course.at(-1)?.phase ?? '') ? news : [...news, 'last verdict'];
}

function economyNews(course: Chapter[], threads: string[]): string[] {
  if (threads.length === 0) return ['introduction · Economy 1', ...course.map(({ phase }) => `${phase} results`)];
  return threads.flatMap((thread) =>
    ['introduction', ...course.map(({ phase }) => `${phase} results`)].map(
      (name) => `${name} · ${thread} in ${thread}`,
    ),
  );
}

/** A vote that was withdrawn leaves nothing to draw. */
function hasStandingVote({ votes, moves = [] }: Chapter): boolean {
  const lastBy = new Map(moves.map((move) => [move.by, move.do]));
  return votes.length > 0 && [...lastBy.values()].some((verb) => verb !== 'unvote');
}

/** Every thread and public message that the course implies, once each and in its place. */
export function judgeChannels(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  const { plan, channel } = table;
  const threads = range(Number(plan.options.economies ?? 0)).map((index) => `Economy ${index + 1}`);
  const required = [
    ...(channel.kind === 'thread' ? [] : ['lobby']),
    'opening',
    ...(plan.kind === 'cartel' ? cartelNews(course) : economyNews(course, threads)),
    ...hostLog(table).flatMap(({ use }) => (use === 'spoke to the table' ? [] : use)),
    ...table.sayings.flatMap(({ text, confirmed }) => (confirmed ? `saying ${text}` : [])),
    ...(substitutedIn(table) ? ['substitution'] : []),
    'ending',
    ...(plan.kind === 'economy' ? ['Debrief'] : []),
  ];
  const shown = posts.filter(
    ({ message }) => message.channel.kind !== 'dm' && linesOf(message).length === 0 && !hasMovedDown(message),
  );
  const placed = (post: Post): string => {
    const place = post.message.channel;
    return place === channel ? nameOf(post) : `${nameOf(post)} in ${economyIn(place.name)}`;
  };
  const rivals = posts.filter(({ rival }) => rival);
  const ending = posts.find(({ message }) => message === table.ending);
  const undrawn = course.some(hasStandingVote) && !ending?.pictures;
  const made = channel.threads.map(({ name }) => economyIn(name) ?? name);
  return [
    ...compareCounts('the list of threads', made, threads),
    ...compareCounts('the channel', shown.map(placed), required, OPTIONAL),
    ...rivals.map(
      ({ title }): Finding => ({ kind: 'duplicate', what: `“${title}” came while another board was live` }),
    ),
    ...(undrawn ? [{ kind: 'missing' as const, what: 'the ending has no picture of the votes' }] : []),
  ];
}
