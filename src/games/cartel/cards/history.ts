import { type Card, paragraphs } from '../../../lib/card.js';
import { groupBy, range } from '../../../lib/lists.js';
import type { Moment, RenderContext, Seat } from '../../contract.js';
import { inCartel, roles, roleWords } from '../roles/index.js';
import type { Cast, Choice, Stance } from '../rules/state.js';
import { seatsWith, type View } from '../rules/view.js';
import { commas, phaseName, words } from '../words/index.js';
import { countLines } from './board.js';
import { asAt, castAt, closeOf, compare, leftAt } from './moments.js';

/** A day's vote, or its re-vote. */
export interface Poll {
  day: number;
  revote: boolean;
  close: Moment;
  /** The votes that stood when it closed. Null if it is open, or a quit or a host ended it. */
  stood: Choice[] | null;
  casts: Cast[];
  out: Seat | null;
}

/** Those that have closed, or had a vote. */
export function pollsOf({ day: days, ballots, votes, left }: View): Poll[] {
  return range(days).flatMap((index) => {
    const day = index + 1;
    const closed = ballots.filter((ballot) => ballot.day === day);
    const out = left.find((gone) => gone.day === day && gone.how === 'vote')?.seat ?? null;
    return [false, true]
      .map((revote, place) => ({
        day,
        revote,
        close: closeOf(revote ? 'revote' : 'day', day),
        stood: closed[place]?.votes ?? null,
        casts: votes.filter((cast) => cast.day === day && cast.revote === revote),
        out: place === closed.length - 1 ? out : null,
      }))
      .filter(({ stood, casts }) => stood || casts.length > 0);
  });
}

/** A vote that stands is its caster's, even if the seat has changed hands since. */
export function votedAt({ casts, close }: Poll): (seat: Seat) => Moment {
  return (seat) => {
    const last = casts.findLast(({ by }) => by === seat);
    return last && last.to !== 'none' ? castAt(last) : close;
  };
}

interface Step {
  when: Moment;
  /** `standing` has each seat's vote so far in the phase, and is brought up to date. */
  tell(standing: Map<Seat, Stance>, name: (stance: Stance) => string): string[];
}

/** A known member is marked wherever they appear, since their votes are what the table reads this for. */
function marking(view: View, context: RenderContext): RenderContext {
  const { member } = words[context.language].history;
  return { ...context, name: (seat) => (inCartel(view.roles[seat]) ? member : String)(context.name(seat)) };
}

function stepsOf(view: View, context: RenderContext): Step[] {
  const { history: text, ending } = words[context.language];
  const handovers = context
    .handovers()
    .map(({ at: when, name, heir }) => ({ when, tell: () => [text.takesOver(heir, name)] }));
  const quits = view.left
    .filter(({ how }) => how === 'quit')
    .map(
      (gone): Step => ({
        when: leftAt(gone, view),
        tell(standing, name) {
          const dropped = [...standing].filter((vote) => vote.includes(gone.seat));
          for (const [by] of dropped) standing.delete(by);
          const votes = dropped.map((vote) => vote.map(name).join(' → ')).join(', ');
          return [text.leaves(name(gone.seat)), ...(votes ? [text.dropped(votes)] : [])];
        },
      }),
    );
  const casts = view.votes.map(
    (cast): Step => ({
      when: castAt(cast),
      tell(standing, name) {
        const [{ by, to }, from] = [cast, standing.get(cast.by)];
        standing.delete(by);
        if (to === 'none') return [text.withdraws(name(by))];
        standing.set(by, to);
        if (from !== undefined) return [text.moves(name(by), name(from), name(to))];
        return [to === 'pass' ? text.passes(name(by)) : text.votes(name(by), name(to))];
      },
    }),
  );
  const closes = pollsOf(view).map((poll): Step => {
    const { close, stood, out } = poll;
    const counts = countLines(
      stood ?? [],
      marking(view, asAt(context, close)),
      marking(view, asAt(context, votedAt(poll))),
    );
    const result = [
      ...(counts.length > 0 ? [text.stood, ...counts] : []),
      ...(out === null ? [] : [ending.votedOut(context.name(out), roleWords(view.roles[out], context.language).name)]),
    ];
    return { when: close, tell: () => (poll.casts.length > 0 ? result.map((line) => `> ${line}`) : [text.none]) };
  });
  return [...handovers, ...quits, ...casts, ...closes].sort((a, b) => compare(a.when, b.when));
}

export function history(view: View, context: RenderContext): Card {
  const { history: text, board, verbs } = words[context.language];
  const known = Object.keys(roles).flatMap((role) => {
    const holders = seatsWith(view, role);
    return holders.length > 0 ? `${roleWords(role, context.language).cast}: ${commas(holders, context)}` : [];
  });
  const byPhase = groupBy(stepsOf(view, context), ({ when }) => phaseName(when, context.language));
  const sections = [...byPhase].map(([phase, steps]) => {
    const standing = new Map<Seat, Stance>();
    const lines = steps.flatMap(({ when, tell }) => {
      const { name } = marking(view, asAt(context, when));
      return tell(standing, (stance) => (typeof stance === 'number' ? name(stance) : verbs.pass.label));
    });
    return [`**${phase}**`, ...lines];
  });
  return {
    title: text.title,
    lines: paragraphs(
      known.length > 0 ? [text.roles, ...known] : [text.noRoles],
      ...(sections.length > 0 ? sections : [[board.noVotes]]),
    ),
    tone: 'day',
  };
}
