import type { Person } from '../../../src/fake-discord/index.js';
import type { Attempt, Post, Table } from '../play/table.js';
import { choiceOf, confirms, numberOf, phaseIn } from '../reading.js';
import type { Chapter } from './course.js';
import { answersTo, sortDms } from './dms.js';

/** An attempt, and what its player was told of it. One that got no answer may or may not have landed. */
export interface Outcome {
  attempt: Attempt;
  seat: string;
  /** For a written move, the phase that took it, which may be later than the one it was meant for. */
  phase: string;
  choice: string;
  status: 'confirmed' | 'refused' | 'unanswered';
  told: string;
  toldAt: number;
}

function outcomeOf(attempt: Attempt, told: Attempt['told'], phase: string = attempt.phase): Outcome {
  const answered = told && confirms(told.text) ? 'confirmed' : 'refused';
  return {
    attempt,
    seat: attempt.person.name,
    phase,
    choice: choiceOf(attempt.move),
    status: told ? answered : 'unanswered',
    told: told?.text ?? '',
    toldAt: told?.at ?? Number.POSITIVE_INFINITY,
  };
}

/** A move that ends its phase is confirmed without a panel. A tied day cannot end early, so a re-vote must be it. */
function phaseEndedBy({ move }: Attempt, lastPanel: string, course: Chapter[]): string {
  if (move.verb !== 'vote' && move.verb !== 'pass') return lastPanel;
  const day = `Day ${numberOf(lastPanel)}`;
  return course.some(({ phase }) => phase === `Re-vote, ${day}`) ? `Re-vote, ${day}` : day;
}

function writtenBy(table: Table, person: Person, course: Chapter[], posts: Post[]): Outcome[] {
  const written = table.attempts.filter((attempt) => attempt.person === person && attempt.written);
  const dms = sortDms(table, person, posts);
  const answers = answersTo(table, person, posts);
  return written.map((attempt) => {
    const answer = answers.get(attempt);
    if (!answer) return outcomeOf(attempt, undefined);
    const lastPanel = dms.findLast(({ name, post }) => post.at < answer.at && name.startsWith('panel'));
    const phase = phaseIn(answer.title) ?? phaseEndedBy(attempt, phaseIn(lastPanel?.name ?? '') ?? '', course);
    return outcomeOf(attempt, answer, confirms(answer.text) ? phase : attempt.phase);
  });
}

/** In the order that they were made, which is the order in which Discord numbers them. */
export function outcomesOf(table: Table, course: Chapter[], posts: Post[]): Outcome[] {
  return [
    ...table.attempts.filter(({ written }) => !written).map((attempt) => outcomeOf(attempt, attempt.told)),
    ...table.people.flatMap((person) => writtenBy(table, person, course, posts)),
  ].sort((a, b) => a.attempt.madeAt - b.attempt.madeAt);
}
