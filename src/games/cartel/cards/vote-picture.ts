import type { Picture } from '../../../lib/card.js';
import { type Cell, drawableName, type GridFigure } from '../../../lib/figure.js';
import { isolated } from '../../../lib/text.js';
import type { RenderContext, Seat } from '../../contract.js';
import { type Choice, choiceOf, type Role } from '../rules/state.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { words } from '../words/index.js';
import { type Poll, pollName, pollsOf } from './history.js';

const MARKS: Record<Role, string> = { cartel: '◆', council: '★', entrepreneur: '' };
const PASSED: Cell = { look: 'plain', text: '○' };
const SILENT: Cell = { look: 'plain', text: '·' };
const GONE: Cell = { look: 'blank', text: '' };

type Closed = Poll & { stood: Choice[] };

/** A poll that a quit or a host cut short shows each seat's last word in it. */
function closed(poll: Poll): Closed {
  const last = new Map(poll.casts.map(({ by, to }) => [by, to]));
  const standing = [...last].flatMap(([by, to]) => (to === 'none' ? [] : { by, target: to === 'pass' ? null : to }));
  return { ...poll, stood: poll.stood ?? standing };
}

function hadLeft({ left }: View, seat: Seat, { day }: Poll): boolean {
  return left.some((gone) => gone.seat === seat && (gone.day < day || (gone.day === day && gone.how !== 'vote')));
}

function grid(view: View, polls: Closed[], context: RenderContext): GridFigure {
  const { grid: text } = words[context.language];
  const label = (seat: Seat): string => drawableName(context.label(seat)) ?? text.seat(seat + 1);
  const named = (seat: Seat): Cell => ({
    look: view.roles[seat] === 'cartel' ? 'solid' : 'outlined',
    text: String(seat + 1),
    detail: drawableName(context.label(seat)) ?? undefined,
  });
  const cell = (seat: Seat, poll: Closed): Cell => {
    const choice = choiceOf(poll.stood, seat);
    if (!choice) return hadLeft(view, seat, poll) ? GONE : SILENT;
    return choice.target === null ? PASSED : named(choice.target);
  };
  return {
    kind: 'grid',
    title: text.title,
    columns: polls.map((poll) =>
      poll.revote
        ? { long: text.revote, short: text.shortRevote }
        : { long: pollName(poll, context), short: text.shortDay(poll.day) },
    ),
    rows: view.roles.map((role, seat) => ({
      tag: String(seat + 1),
      label: label(seat),
      mark: MARKS[role ?? 'entrepreneur'],
      bold: role === 'cartel',
      cells: polls.map((poll) => cell(seat, poll)),
    })),
    foot: {
      tag: '',
      label: text.out,
      bold: true,
      cells: polls.map(({ out }) => (out === null ? { look: 'plain', text: '' } : named(out))),
    },
    key: [
      [
        { sample: { look: 'plain', text: MARKS.cartel }, meaning: text.member },
        { sample: { look: 'solid', text: '' }, meaning: text.forMember },
        { sample: { look: 'outlined', text: '' }, meaning: text.forMarket },
      ],
      [
        { sample: { look: 'plain', text: MARKS.council }, meaning: text.council },
        { sample: PASSED, meaning: text.passed },
        { sample: SILENT, meaning: text.silent },
        { sample: GONE, meaning: text.gone },
      ],
    ],
  };
}

function altText(polls: Closed[], context: RenderContext): string {
  const { grid: text, history, verbs } = words[context.language];
  const label = (seat: Seat): string => isolated(context.label(seat));
  const told = polls.map((poll) => {
    const counts = [...votedFor(poll.stood), null].flatMap((target) => {
      const voters = votersFor(poll.stood, target).map(label);
      const name = target === null ? verbs.pass.label : label(target);
      return voters.length === 0 ? [] : `${name} ${voters.length} (${voters.join(', ')})`;
    });
    return `${pollName(poll, context)}: ${counts.length > 0 ? `${counts.join('; ')}.` : history.none}`;
  });
  return [text.alt, ...told].join(' ');
}

/** For a view that knows every role. A game in which nobody voted has no picture. */
export function votePictures(view: View, context: RenderContext): Picture[] {
  const polls = pollsOf(view).map(closed);
  if (polls.every(({ stood }) => stood.length === 0)) return [];
  return [{ name: 'votes.png', description: altText(polls, context), figure: grid(view, polls, context) }];
}
