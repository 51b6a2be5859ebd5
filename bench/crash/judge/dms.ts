import type { Person } from '../../../src/fake-discord/index.js';
import type { Attempt, Line, Post, Table } from '../play/table.js';
import { aboutTheChannel, chatIn, isPanel, isRoleCard, isSecret, phaseIn, rankOf, titleOf } from '../reading.js';
import { type Chapter, substitutedIn } from './course.js';
import { compareCounts, type Finding } from './finding.js';

const ANSWER = 'answer to a DM';
const ROLE_CARD = 'role card';
const FAREWELL = 'word that they are out';

/** `aloud.ts` judges answers to channel votes, and `chat.ts` lines. How often a partner's pick is news depends on timing. */
function isCounted({ message, text }: Post): boolean {
  const isLine = chatIn(text)?.alone || text.includes('This was a line from a chat');
  return aboutTheChannel(message) !== 'answer' && !isLine && !text.includes('A partner has picked');
}

/** One person's DMs from the bot, in order, each with what it is. */
export function sortDms(table: Table, person: Person, posts: Post[]): { post: Post; name: string }[] {
  const theirs = posts.filter((post) => post.message.channel === person.dm && isCounted(post));
  const nameOf = (post: Post): string => {
    const { title, text, message } = post;
    if (isRoleCard(post)) return post.pictures === 1 ? ROLE_CARD : 'role card with no picture';
    if (title === 'You have left the market' || text.includes('You were voted out.')) return FAREWELL;
    if (aboutTheChannel(message) === 'reminder') return 'reminder for being out';
    const phase = phaseIn(title);
    if (text.includes('Only you can see this')) return `held result of ${phase}`;
    if (text.includes('You made no choice in')) return `prod for ${phaseIn(text)}`;
    // A substitute's first panel shows what the seat has already chosen.
    const inherited = person === table.substitute && post === theirs.find((each) => !isRoleCard(each));
    return phase && (inherited || !/Saved: |⚠️|nothing was saved/.test(text)) ? `panel for ${phase}` : ANSWER;
  };
  return theirs.map((post) => ({ post, name: nameOf(post) }));
}

function writtenBy({ attempts, chat }: Table, person: Person): (Attempt | Line)[] {
  return [...attempts.filter(({ written }) => written), ...chat.filter(({ byDm }) => byDm)]
    .filter((each) => each.person === person)
    .sort((a, b) => a.madeAt - b.madeAt);
}

/** Answers come in the order of writing. Where their number is wrong, that is the finding, and none is paired. */
export function answersTo(table: Table, person: Person, posts: Post[]): Map<Attempt | Line, Post | undefined> {
  const written = writtenBy(table, person);
  const answers = sortDms(table, person, posts).filter(({ name }) => name === ANSWER);
  return new Map(answers.length === written.length ? written.map((each, index) => [each, answers[index]?.post]) : []);
}

function panelsDue(table: Table, course: Chapter[], person: Person): string[] {
  const secret = course.filter(({ phase }) => isSecret(phase));
  if (person.dmRefusal) return [];
  if (person === table.narrator) {
    return [`panel for ${course[0]?.phase}`, ...secret.map(({ phase }) => `held result of ${phase}`)];
  }
  const handover = substitutedIn(table);
  const before = (phase: string): boolean => !handover || rankOf(phase) <= rankOf(handover);
  let phases = course
    .filter((chapter, index) => (index === 0 || secret.includes(chapter)) && chapter.living.includes(person.name))
    .map(({ phase }) => phase);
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
    .filter((phase) => isSecret(phase) && phase !== handover && phase !== leftIn)
    .map((phase) => `${phase} is over`);
}

/** Somebody who is put out is told so on their panel, or in a new DM if they had no panel in that phase. */
function farewellsDue(table: Table, course: Chapter[], person: Person, posts: Post[]): string[] {
  const leftIn = course.find(({ left }) => left.includes(person.name))?.phase;
  const holder = person.name === table.substitute?.name && substitutedIn(table) ? table.substitute : undefined;
  const holds = holder ? person === holder : person !== table.substitute;
  const hadPanel = posts.some(
    (post) => post.message.channel === person.dm && isPanel(post) && phaseIn(post.title) === leftIn,
  );
  return leftIn && holds && !hadPanel && !person.dmRefusal ? [FAREWELL] : [];
}

/** What a person finds on scrolling back: how each secret phase went for them. */
function judgeKept(table: Table, course: Chapter[], person: Person, posts: Post[]): Finding[] {
  const titles = posts.filter(({ message }) => message.channel === person.dm).map(({ message }) => titleOf(message));
  const recaps = recapsDue(table, course, person);
  return compareCounts(
    `the DM of ${person.name}`,
    titles.filter((title) => recaps.includes(title)),
    recaps,
  );
}

/** In Cartel one role card, a panel as they sit down and in each secret phase, and one answer to each DM. */
export function judgeDms(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  return table.people.flatMap((person) => {
    const panels = panelsDue(table, course, person);
    const hasRole = table.plan.kind === 'cartel' && person !== table.narrator && panels.length > 0;
    const sent = compareCounts(
      `the DM of ${person.name}${person === table.substitute ? ', the substitute,' : ''}`,
      sortDms(table, person, posts).map(({ name }) => name),
      [
        ...(hasRole ? [ROLE_CARD] : []),
        ...panels,
        ...writtenBy(table, person).map(() => ANSWER),
        ...farewellsDue(table, course, person, posts),
      ],
      /^(prod|reminder) for/,
    );
    return [...sent, ...judgeKept(table, course, person, posts)];
  });
}
