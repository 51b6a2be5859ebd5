import type { Picture } from '../../../lib/card.js';
import { type Cell, drawableName, type GridFigure, type GridRow } from '../../../lib/figure.js';
import { isolated } from '../../../lib/text.js';
import type { RenderContext, Seat } from '../../contract.js';
import { FILLER, inCartel, role, rolesIn } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { type Choice, choiceOf } from '../rules/state.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { deckOf } from '../setups/setup.js';
import { phaseName, words } from '../words/index.js';
import { type Poll, pollsOf, votedAt } from './history.js';
import { asAt, compare, holderAt, leftAt } from './moments.js';

const PASSED: Cell = { look: 'plain', text: '○' };
const SILENT: Cell = { look: 'plain', text: '·' };
const GONE: Cell = { look: 'blank', text: '' };

type Key = GridFigure['key'][number][number];
type Closed = Poll & { stood: Choice[] };

function hadLeft(view: View, seat: Seat | null, { day, close }: Poll): boolean {
  const gone = view.left.find((each) => each.seat === seat);
  return gone !== undefined && (gone.how === 'vote' ? gone.day < day : compare(leftAt(gone, view), close) <= 0);
}

/** A poll that a quit or a host cut short shows each seat's last word in it, unless a quit dropped that. */
function closed(view: View, poll: Poll): Closed {
  const last = new Map(poll.casts.map(({ by, to }) => [by, to]));
  const standing = [...last]
    .flatMap(([by, to]) => (to === 'none' ? [] : { by, target: to === 'pass' ? null : to }))
    .filter(({ by, target }) => !hadLeft(view, by, poll) && !hadLeft(view, target, poll));
  return { ...poll, stood: poll.stood ?? standing };
}

function grid(view: View, polls: Closed[], context: RenderContext): GridFigure {
  const { grid: text } = words[context.language];
  const handovers = context.handovers();
  const named = (seat: Seat, { close }: Poll): Cell => ({
    look: inCartel(view.roles[seat]) ? 'solid' : 'outlined',
    text: String(seat + 1),
    detail: drawableName(asAt(context, close).label(seat)) ?? undefined,
  });
  const cell = (seat: Seat, poll: Closed): Cell => {
    const choice = choiceOf(poll.stood, seat);
    if (!choice) return hadLeft(view, seat, poll) ? GONE : SILENT;
    return choice.target === null ? PASSED : named(choice.target, poll);
  };
  // A seat has a row for its last holder, and for each earlier one who had it in some vote.
  const rows = (id: RoleId | null, seat: Seat): GridRow[] => {
    const holders = polls.map((poll) => holderAt(handovers, seat, votedAt(poll)(seat)));
    return [...new Set([...holders, undefined])].map((holder) => ({
      tag: String(seat + 1),
      label: drawableName(holder?.label ?? context.label(seat)) ?? text.seat(seat + 1),
      mark: role(id ?? FILLER).mark,
      bold: inCartel(id),
      cells: polls.map((poll, column) => (holders[column] === holder ? cell(seat, poll) : GONE)),
    }));
  };
  const marks = rolesIn([deckOf(view.roles.flatMap((id) => id ?? []))])
    .map(role)
    .filter(({ mark }) => mark)
    .map(
      ({ mark, words: own }): Key => ({ sample: { look: 'plain', text: mark }, meaning: own[context.language].short }),
    );
  // Two marks fit at the heads of the other lines, and more need lines of their own.
  const [heads, lines] = marks.length > 2 ? [[], [marks.slice(0, 3), marks.slice(3)]] : [marks, []];
  return {
    kind: 'grid',
    title: text.title,
    columns: polls.map(({ revote, close, day }) =>
      revote
        ? { long: text.revote, short: text.shortRevote }
        : { long: phaseName(close, context.language), short: text.shortDay(day) },
    ),
    rows: view.roles.flatMap(rows),
    foot: {
      tag: '',
      label: text.out,
      bold: true,
      cells: polls.map((poll) => (poll.out === null ? { look: 'plain', text: '' } : named(poll.out, poll))),
    },
    key: [
      ...lines.filter((line) => line.length > 0),
      [
        ...heads.slice(0, 1),
        { sample: { look: 'solid', text: '' }, meaning: text.forMember },
        { sample: { look: 'outlined', text: '' }, meaning: text.forMarket },
      ],
      [
        ...heads.slice(1),
        { sample: PASSED, meaning: text.passed },
        { sample: SILENT, meaning: text.silent },
        { sample: GONE, meaning: text.gone },
      ],
    ],
  };
}

function altText(polls: Closed[], context: RenderContext): string {
  const { grid: text, history, verbs } = words[context.language];
  const told = polls.map((poll) => {
    const [voting, closing] = [asAt(context, votedAt(poll)), asAt(context, poll.close)];
    const counts = [...votedFor(poll.stood), null].flatMap((target) => {
      const voters = votersFor(poll.stood, target).map((seat) => isolated(voting.label(seat)));
      const name = target === null ? verbs.pass.label : isolated(closing.label(target));
      return voters.length === 0 ? [] : `${name} ${voters.length} (${voters.join(', ')})`;
    });
    return `${phaseName(poll.close, context.language)}: ${counts.length > 0 ? `${counts.join('; ')}.` : history.none}`;
  });
  return [text.alt, ...told].join(' ');
}

/** For a view that knows every role. A game in which nobody voted has no picture. */
export function votePictures(view: View, context: RenderContext): Picture[] {
  const polls = pollsOf(view).map((poll) => closed(view, poll));
  if (polls.every(({ stood }) => stood.length === 0)) return [];
  return [{ name: 'votes.png', description: altText(polls, context), figure: grid(view, polls, context) }];
}
