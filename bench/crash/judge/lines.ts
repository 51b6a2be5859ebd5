import type { Post, Table } from '../play/table.js';
import { phaseIn } from '../reading.js';
import type { Chapter } from './course.js';
import { compareCounts, type Finding } from './finding.js';

/** The scripted people make no promises. */
const COMPUTER_TALK = /^(\*\*[^*]+ 🤖:\*\* |🤝 |.+ turns down the proposal from )/u;
const CUE = /^⏳ \*\*\d+ seconds left\*\* to talk and vote\.$/;

/** Each with the phase under whose opening it stands. */
function placed(posts: Post[]): { line: string; phase: string }[] {
  let phase = '';
  return posts.flatMap((post) => {
    phase = phaseIn(post.title) ?? phase;
    return post.lines.map((line) => ({ line: line.replace(/ One more puts .+ out\.$/, ''), phase }));
  });
}

/** A line marks only the first computer that it names. */
function withOneRobot(line: string): string {
  const [first, ...rest] = line.split(' 🤖');
  return rest.length === 0 ? line : `${first} 🤖${rest.join('')}`;
}

/** Lines carry no marker, and a vote that is cast again has the same words, so only the whole sequence can tell. */
function votes(course: Chapter[], posts: Post[]): Finding[] {
  const said = placed(posts)
    .filter(({ line }) => !CUE.test(line) && !COMPUTER_TALK.test(line))
    .map(({ line, phase }) => `${phase}: ${line}`);
  const due = course.flatMap(({ phase, votes }) => votes.map((line) => `${phase}: ${withOneRobot(line)}`));
  const miscounted = compareCounts('the channel', said, due);
  const astray = said.find((line, index) => line !== due[index]);
  return miscounted.length > 0 || !astray ? miscounted : [{ kind: 'lost', what: `“${astray}” was said out of order` }];
}

/** A day that is decided early needs none. One table waits for it, unless its computers and one voter are a majority. */
function cues({ plan, people }: Table, course: Chapter[], posts: Post[]): Finding[] {
  const said = placed(posts).flatMap(({ line, phase }) => (CUE.test(line) ? `cue for ${phase}` : []));
  const due = course.flatMap(({ phase, moves = [] }) => {
    const voters = people.filter(({ name }) => moves.some(({ by }) => by === name));
    return phase === plan.wavering && (voters.length > 1 || said.includes(`cue for ${phase}`))
      ? `cue for ${phase}`
      : [];
  });
  return compareCounts('the channel', said, due, plan.wavering ? /^cue for Day/ : undefined);
}

/** What a computer will say cannot be foretold. A channel's messages go in order, so a copy follows its original. */
function talk(posts: Post[]): Finding[] {
  return posts.flatMap(({ message, lines }, index) => {
    const before = posts.slice(0, index).findLast((post) => post.message.channel === message.channel);
    return lines
      .filter((line) => COMPUTER_TALK.test(line) && before?.lines.includes(line))
      .map((line): Finding => ({ kind: 'duplicate', what: `“${line}” was said twice running` }));
  });
}

export function computerLines(posts: Post[]): string[] {
  return posts.flatMap(({ lines }) => lines.filter((line) => COMPUTER_TALK.test(line)));
}

export function judgeLines(table: Table, course: Chapter[], posts: Post[]): Finding[] {
  const shown = posts.filter(({ message }) => message.channel.kind !== 'dm');
  return [...votes(course, shown), ...cues(table, course, shown), ...talk(shown)];
}
