import type { Attempt, Post, Table } from '../play/table.js';
import { aboutTheChannel, confirms } from '../reading.js';
import type { Chapter } from './course.js';
import type { Finding } from './finding.js';

/** A vote that is written this shortly before the click that ends its day may fairly lose the race. */
const RACE_MS = 2000;

function answersTo(posts: Post[], { dm }: Attempt['person']): Post[] {
  return posts.filter(({ message }) => message.channel === dm && aboutTheChannel(message) === 'answer');
}

/** The votes written in the channel whose phase a later click shows to have been open, and that nothing overtook. */
export function votesOwed({ attempts, replaced, substitute }: Table): Attempt[] {
  return attempts.filter(({ aloud, person, phase, madeAt }) => {
    if (!aloud || (substitute && person === replaced)) return false;
    const later = attempts.filter((each) => each.phase === phase && each.madeAt > madeAt);
    return (
      later.every((each) => each.person.name !== person.name) &&
      later.some((each) => each.inChannel && each.madeAt > madeAt + RACE_MS && confirms(each.told?.text ?? ''))
    );
  });
}

/** Each must be counted or answered, and none answered twice. `moves.ts` finds one that was counted twice. */
export function judgeAloud(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  const lost = votesOwed(table).flatMap(({ person, phase, move, madeAt }): Finding[] => {
    const moves = course.find((chapter) => chapter.phase === phase)?.moves ?? [];
    const counted = moves.some(({ by, target }) => by === person.name && target === move.target);
    if (counted || answersTo(posts, person).some(({ at }) => at > madeAt)) return [];
    return [{ kind: 'lost', what: `${person.name}’s vote for ${move.target} in ${phase} was lost without a word` }];
  });
  const doubled = table.people.flatMap((person): Finding[] => {
    const written = table.attempts.filter((each) => each.person === person && each.aloud);
    if (answersTo(posts, person).length <= written.length) return [];
    return [{ kind: 'duplicate', what: `${person.name} had more answers than they wrote votes in the channel` }];
  });
  return [...lost, ...doubled];
}
