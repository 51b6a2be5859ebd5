import type { Post, Table } from '../play/table.js';
import { choiceIn, choiceOf, NOTHING, numberOf, phaseIn, textOf, titleOf } from '../reading.js';
import type { Chapter } from './course.js';

/** The bot's word on what a seat had chosen in a phase, true at some moment between `from` and `to`. */
export interface Sighting {
  seat: string;
  phase: string;
  choice: string;
  where: string;
  from: number;
  to: number;
}

const FINAL = { from: Number.POSITIVE_INFINITY, to: Number.POSITIVE_INFINITY };

const DEEDS: [verb: string, pattern: RegExp][] = [
  ['vandalise', /^vandalised (.+), destroying \d+/],
  ['steal', /^stole \d+ from ([^(]+?)(?: \(|$)/],
  ['share', /^shared \d+ with (.+), who got/],
  ['build', /^built \d+$/],
  ['good-deed', /^did a good deed/],
  ['selfless-act', /^made \d+ for the Treasury$/],
];

function receipt(seat: string, title: string, text: string): Sighting[] {
  const told = /Last round: (.+?)\. You had/.exec(text)?.[1];
  if (!told) return [];
  const round = numberOf(title) - (text.includes('The year is over') ? 0 : 1);
  const choice = told.includes('no choice') ? NOTHING : told;
  return [{ seat, phase: `Round ${round}`, choice, where: 'the receipt', ...FINAL }];
}

function openedPanels({ looks }: Table): Sighting[] {
  return looks.flatMap(({ person: { name: seat }, title, text, askedAt: from, shownAt: to }) => {
    const phase = text.includes('The year is over') ? undefined : phaseIn(title);
    const open = phase ? [{ seat, phase, choice: choiceIn(text), where: 'My panel', from, to }] : [];
    return [...open, ...receipt(seat, title, text)];
  });
}

const RECAPS: [pattern: RegExp, choice?: string][] = [
  [/You made no move\.|Your move: you made no choice/, NOTHING],
  [/You were ready\./, 'Ready'],
  [/You passed\./, 'pass'],
  [/You (?:picked|voted for) \*\*(.+?)\*\*/],
  [/Your move: (.+?)\. Your net change/],
];

/** A panel's last words, once its phase has closed. */
function recap(seat: string, { message }: Post): Sighting[] {
  const [title, text] = [titleOf(message), textOf(message)];
  const [pattern, fixed] = RECAPS.find(([each]) => each.test(text)) ?? [];
  const [phase, choice] = [phaseIn(title), fixed ?? pattern?.exec(text)?.[1]];
  return phase && choice ? [{ seat, phase, choice, where: 'the retired panel', ...FINAL }] : [];
}

function dmPanels(table: Table, posts: Post[]): Sighting[] {
  return table.people.flatMap(({ name: seat, dm }) =>
    posts
      .filter(({ message }) => message.channel === dm)
      .flatMap((post) => [...recap(seat, post), ...receipt(seat, post.title, post.text)]),
  );
}

function report({ title, text }: Post): Sighting[] {
  return [...text.matchAll(/^(.+) \*\*\d+\*\* \([+−]\d+\) (.+)$/gm)].map(([, seat = '', deed = '']) => {
    const [verb, pattern] = DEEDS.find(([, each]) => each.test(deed)) ?? ['unvote', /$^/];
    const choice = choiceOf({ verb, target: pattern.exec(deed)?.[1] });
    return { seat, phase: `Round ${numberOf(title)}`, choice, where: 'the round report', ...FINAL };
  });
}

function closedBoard({ title, message }: Post): Sighting[] {
  const text = textOf(message);
  if (!text.includes('Closed.')) return [];
  const lines = text.matchAll(/^(?:\*\*(.+) \d+\*\*|Not voting): (.+)$/gm);
  return [...lines].flatMap(([, name = NOTHING, voters = '']) => {
    const seen = { phase: phaseIn(title) ?? '', choice: name === 'Pass' ? 'pass' : name, where: 'the closed board' };
    return voters.split(', ').map((seat) => ({ seat, ...seen, ...FINAL }));
  });
}

const TOLD_MOVES: [holder: RegExp, move: RegExp][] = [
  [/\*\*Competition Council:\*\* (.+)/, /The Council inspected (.+?):/],
  [/\*\*Bank:\*\* (.+)/, /The Bank lent to (.+?)\./],
];

function story({ story: text }: Table): Sighting[] {
  return [...text.matchAll(/^🌙 (Night \d+): (.+)$/gmu)].flatMap(([, phase = '', told = '']) =>
    TOLD_MOVES.map(([holder, move]) => {
      const [seat, choice] = [holder.exec(text)?.[1] ?? '', move.exec(told)?.[1] ?? NOTHING];
      return { seat, phase, choice, where: 'the story', ...FINAL };
    }),
  );
}

function script(course: Chapter[]): Sighting[] {
  return course.flatMap(({ phase, living, moves }) =>
    (moves ? living : []).map((seat) => {
      const last = moves?.findLast(({ by }) => by === seat);
      const choice = last ? choiceOf({ verb: last.do, target: last.target }) : NOTHING;
      return { seat, phase, choice, where: 'the replay script', ...FINAL };
    }),
  );
}

export function sightingsOf(table: Table, course: Chapter[], posts: Post[]): Sighting[] {
  const all = [
    ...openedPanels(table),
    ...dmPanels(table, posts),
    ...posts.filter(({ title }) => /^Round \d+ results/.test(title)).flatMap(report),
    ...posts.filter(({ title }) => title.startsWith('☀️')).flatMap(closedBoard),
    ...story(table),
    ...script(course),
  ];
  // Computer players are told nothing, so nothing of theirs is confirmed.
  return all.filter(({ seat }) => table.players.some(({ name }) => name === seat));
}
