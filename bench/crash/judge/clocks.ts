import { sum } from '../../../src/lib/lists.js';
import type { Outage, Post, Table } from '../play/table.js';
import { phaseOpenedBy, rankOf } from '../reading.js';
import type { Chapter } from './course.js';
import type { Finding } from './finding.js';
import type { Outcome } from './outcomes.js';

/**
 * A phase lasts 10 s or more. The bot may let 3 s go on delivering its opening, and may close it up to 3 s into an
 * outage, so a clock that keeps the rule always leaves more than this.
 */
const SEEN_FOR_MS = 3000;

/** An outage that takes less than this from a phase need excuse nobody. */
const EXCUSES_FROM_MS = 5000;

/** From when its opening was in the channel until the first sign, anywhere, that it had closed. */
interface Span {
  phase: string;
  from: number;
  to: number;
}

export function closedAt(table: Table, phase: string, posts: Post[]): number {
  const closing = posts.find(
    (post) => post.message === table.ending || rankOf(phaseOpenedBy(post) ?? '') > rankOf(phase),
  );
  return closing?.at ?? Number.POSITIVE_INFINITY;
}

/** A slow machine delays the sign of a close, which can only make a phase seem longer. */
function spanOf(table: Table, phase: string, posts: Post[]): Span {
  const opening = posts.find((post) => post.message.channel.kind !== 'dm' && phaseOpenedBy(post) === phase);
  const to = closedAt(table, phase, posts);
  return { phase, from: Math.min(opening?.at ?? to, to), to };
}

/** Where choices are sealed, a round must have run out if some seat never tried to move in it. */
function ranOut({ plan, players }: Table, { phase, decided }: Chapter, outcomes: Outcome[]): boolean {
  if (plan.options.early === false) return true;
  if (decided !== undefined) return !decided;
  const tried = outcomes.filter((each) => each.status === 'unanswered' || each.phase === phase);
  return players.some(({ name }) => !tried.some(({ seat }) => seat === name));
}

function overlap(span: Span, { from, to, total }: Outage): number {
  return total ? Math.max(0, Math.min(span.to, to) - Math.max(span.from, from)) : 0;
}

function isUnseen({ outages }: Table, span: Span): boolean {
  return span.to - span.from - sum(outages.map((outage) => overlap(span, outage))) < SEEN_FOR_MS;
}

/** Whether an outage came so early in the phase that it cannot have closed first. */
function wasInterrupted({ outages }: Table, span: Span): boolean {
  return outages.some((outage) => outage.from - span.from < SEEN_FOR_MS && overlap(span, outage) >= EXCUSES_FROM_MS);
}

function markedSilent(phase: string, posts: Post[]): string[] {
  return posts.flatMap(({ text, message }) => {
    if (text.includes(`You made no choice in ${phase}.`)) return [message.channel.name];
    return new RegExp(`^(.+): we didn’t hear from you in ${phase}\\.`, 'm').exec(text)?.[1]?.split(', ') ?? [];
  });
}

/** Phases that ran out with no time to play, of which an outage is `allowed` one, and people who were blamed for it. */
export function judgeClocks(
  table: Table,
  course: Chapter[],
  outcomes: Outcome[],
  posts: Post[],
): { findings: Finding[]; allowed: number } {
  const spans = course
    .filter((chapter) => ranOut(table, chapter, outcomes))
    .map(({ phase }) => spanOf(table, phase, posts));
  const unseen = spans.filter((span) => isUnseen(table, span));
  const causes = unseen.map((span) => table.outages.findLast(({ from }) => from < span.to));
  const beyond = unseen.filter((_, index) => !causes[index] || causes.indexOf(causes[index]) < index);
  const blamed = spans
    .filter((span) => unseen.includes(span) || wasInterrupted(table, span))
    .flatMap(({ phase }) => markedSilent(phase, posts).map((name) => `${name} was marked silent in ${phase}`));
  return {
    findings: [
      ...beyond.map(({ phase }): Finding => ({ kind: 'unseen', what: `${phase} ran out before it could be played` })),
      ...blamed.map((what): Finding => ({ kind: 'blamed', what: `${what}, which an outage took from them` })),
    ],
    allowed: unseen.length - beyond.length,
  };
}
