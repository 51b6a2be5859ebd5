import type { Person } from '../../../src/fake-discord/index.js';
import { range } from '../../../src/lib/lists.js';
import type { Post, Table } from '../play/table.js';
import { aboutTheChannel, isSecret, numberOf, phaseIn, rankOf, titleOf } from '../reading.js';
import { type Chapter, substitutedIn } from './course.js';
import { compareCounts, type Finding } from './finding.js';

const ANSWER = 'answer to a written move';

/** One person's DMs from the bot, in order, each with what it is. `aloud.ts` judges answers to channel votes. */
export function sortDms(table: Table, person: Person, posts: Post[]): { post: Post; name: string }[] {
  const nameOf = ({ title, text, message }: Post, index: number): string => {
    if (aboutTheChannel(message) === 'reminder') return 'reminder for being out';
    const phase = phaseIn(title);
    if (text.includes('Only you can see this')) return `held result of ${phase}`;
    if (text.includes('You made no choice in')) return `prod for ${phaseIn(text)}`;
    // A substitute's first panel shows what the seat has already chosen.
    const inherited = index === 0 && person === table.substitute;
    return phase && (inherited || !/Saved: |⚠️|nothing was saved/.test(text)) ? `panel for ${phase}` : ANSWER;
  };
  return posts
    .filter(({ message }) => message.channel === person.dm && aboutTheChannel(message) !== 'answer')
    .map((post, index) => ({ post, name: nameOf(post, index) }));
}

export function isAnswer({ name }: { name: string }): boolean {
  return name === ANSWER;
}

function panelsDue(table: Table, course: Chapter[], person: Person): string[] {
  const secret = course.filter(({ phase }) => isSecret(phase));
  if (person.dmRefusal) return [];
  if (person === table.narrator) {
    return [`panel for ${course[0]?.phase}`, ...secret.map(({ phase }) => `held result of ${phase}`)];
  }
  const handover = substitutedIn(table);
  const before = (phase: string): boolean => !handover || rankOf(phase) <= rankOf(handover);
  let phases = secret.filter(({ living }) => living.includes(person.name)).map(({ phase }) => phase);
  if (person === table.replaced) phases = phases.filter(before);
  if (person === table.substitute) phases = handover ? [handover, ...phases.filter((phase) => !before(phase))] : [];
  return phases.map((phase) => `panel for ${phase}`);
}

/** The panel of somebody who leaves goes on to show the lounge, and a seat's old holder is told only that it has gone. */
function recapsDue(table: Table, course: Chapter[], person: Person): string[] {
  const leftIn = course.find(({ left }) => left.includes(person.name))?.phase;
  const handover = person === table.replaced ? substitutedIn(table) : undefined;
  return (person === table.narrator ? [] : panelsDue(table, course, person))
    .map((panel) => panel.replace('panel for ', ''))
    .filter((phase) => isSecret(phase) && phase !== handover && numberOf(phase) !== numberOf(leftIn ?? ''))
    .map((phase) => `${phase} is over`);
}

/** What a person finds on scrolling back: how each secret phase went for them, and in Cartel one role card. */
function judgeKept(table: Table, course: Chapter[], person: Person, posts: Post[]): Finding[] {
  const mine = posts.filter(({ message }) => message.channel === person.dm);
  const hasRole =
    table.plan.kind === 'cartel' && person !== table.narrator && panelsDue(table, course, person).length > 0;
  const titles = mine.map(({ message }) => titleOf(message));
  const recaps = recapsDue(table, course, person);
  return compareCounts(
    `the DM of ${person.name}`,
    [
      ...titles.filter((title) => recaps.includes(title)),
      ...mine.flatMap(({ pictures }) => range(pictures).map(() => 'role card')),
    ],
    [...recaps, ...(hasRole ? ['role card'] : [])],
  );
}

/** One panel for each living player and secret phase, and one answer to each written move. */
export function judgeDms(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  return table.people.flatMap((person) => {
    const written = table.attempts.filter((attempt) => attempt.person === person && attempt.written);
    const sent = compareCounts(
      `the DM of ${person.name}${person === table.substitute ? ', the substitute,' : ''}`,
      sortDms(table, person, posts).map(({ name }) => name),
      [...panelsDue(table, course, person), ...written.map(() => ANSWER)],
      /^(prod|reminder) for/,
    );
    return [...sent, ...judgeKept(table, course, person, posts)];
  });
}
