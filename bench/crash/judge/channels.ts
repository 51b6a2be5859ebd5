import { range } from '../../../src/lib/lists.js';
import type { Post, Table } from '../play/table.js';
import { hasMovedDown, isSecret, numberOf, opensGame, phaseIn } from '../reading.js';
import { type Chapter, hostLog, substitutedIn } from './course.js';
import { compareCounts, type Finding } from './finding.js';

/** Whether these are due turns on how long the bot was down, or on a command that got no answer. */
const OPTIONAL = /^(prod for|downtime notice|Substitute wanted|saying|computer’s speech)/;

function economyIn(name: string): string | undefined {
  return /Economy \d+/.exec(name)?.[0];
}

function nameOf({ title, text, marker }: Post): string {
  if (text.includes('[Rematch]')) return 'ending';
  if (text.includes('[Join]')) return 'lobby';
  if (opensGame({ title })) return 'opening';
  if (text.includes('The roles are dealt')) return 'deal';
  if (title.startsWith('Economy ')) return `introduction · ${economyIn(title)}`;
  if (title === 'Substitute wanted') return `${title} ${marker}`;
  if (title) return title.replace(/^[^A-Z]+/, '').replace(/: .*/, '');
  if (/I was away for|This phase reached you/.test(text)) return `downtime notice ${marker}`;
  if (text.includes('🤖**’s last speech')) return `computer’s speech ${marker}`;
  if (text.startsWith('📣')) return `saying ${/Notice \d+/.exec(text)?.[0]}`;
  if (text.includes('we didn’t hear from you')) return `prod for ${phaseIn(text)}`;
  if (text.includes('and the result is in')) return 'pointer to the ending';
  if (text.includes('takes over from')) return 'substitution';
  if (text.includes('are tied with')) return 'tie';
  if (/was voted out|nobody leaves/.test(text)) return /Day \d+ is over/.exec(text)?.[0] ?? 'last verdict';
  return /^\*\*\w+\*\* (.+)\.$/m.exec(text)?.[1] ?? text;
}

function cartelNews(course: Chapter[]): string[] {
  const news = course.flatMap(({ phase }, index) => {
    const verdict = index > 0 ? [`Day ${numberOf(phase) - 1} is over`] : [];
    if (isSecret(phase)) return [...verdict, phase, `Dawn ${numberOf(phase)}`];
    return phase.startsWith('Last speeches') ? ['tie', phase] : [phase];
  });
  return ['deal', ...news, ...(isSecret(course.at(-1)?.phase ?? '') ? [] : ['last verdict'])];
}

function economyNews(course: Chapter[], threads: string[]): string[] {
  const rounds = course.flatMap(({ phase }) => [`${phase} of ${course.length}`, `${phase} results`]);
  if (threads.length === 0) return ['introduction · Economy 1', ...rounds];
  return threads.flatMap((thread) =>
    [...['introduction', ...rounds].map((name) => `${name} · ${thread}`), 'pointer to the ending'].map(
      (name) => `${name} in ${thread}`,
    ),
  );
}

/** News of the clock is told in every thread too. */
function hostNews(table: Table, threads: string[]): string[] {
  return hostLog(table).flatMap(({ use }) => {
    if (use === 'spoke to the table') return [];
    return /^(paused|resumed)/.test(use) ? [use, ...threads.map((thread) => `${use} in ${thread}`)] : use;
  });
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
    ...hostNews(table, threads),
    ...table.sayings.flatMap(({ text, confirmed }) => (confirmed ? `saying ${text}` : [])),
    ...(substitutedIn(table) ? ['substitution'] : []),
    'ending',
    ...(plan.kind === 'economy' ? ['Debrief'] : []),
  ];
  const shown = posts.filter(
    ({ message, lines }) => message.channel.kind !== 'dm' && lines.length === 0 && !hasMovedDown(message),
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
