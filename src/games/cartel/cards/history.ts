import { type Card, paragraphs } from '../../../lib/card.js';
import { range } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { type Cast, type Choice, roles, type Stance } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { commas, words } from '../words/index.js';
import { countLines } from './board.js';

/** A day's vote, or its re-vote. */
export interface Poll {
  day: number;
  revote: boolean;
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
        stood: closed[place]?.votes ?? null,
        casts: votes.filter((cast) => cast.day === day && cast.revote === revote),
        out: place === closed.length - 1 ? out : null,
      }))
      .filter(({ stood, casts }) => stood || casts.length > 0);
  });
}

export function pollName({ day, revote }: Poll, { language }: RenderContext): string {
  return words[language].phases[revote ? 'revote' : 'day'](day);
}

function castLines({ casts }: Poll, context: RenderContext): string[] {
  const { history: text, verbs } = words[context.language];
  const name = (stance: Stance): string => (typeof stance === 'number' ? context.name(stance) : verbs.pass.label);
  return casts.map(({ by, to }, index) => {
    const from = casts.slice(0, index).findLast((earlier) => earlier.by === by)?.to ?? 'none';
    if (to === 'none') return text.withdraws(name(by));
    if (from !== 'none') return text.moves(name(by), name(from), name(to));
    return to === 'pass' ? text.passes(name(by)) : text.votes(name(by), name(to));
  });
}

export function history(view: View, context: RenderContext): Card {
  const { history: text, roles: roleNames, ending, board } = words[context.language];
  // A known member is marked wherever they appear, since their votes are what the table reads this for.
  const marked: RenderContext = {
    ...context,
    name: (seat) => (view.roles[seat] === 'cartel' ? text.member(context.name(seat)) : context.name(seat)),
  };
  const known = roles.flatMap((role) => {
    const holders = range(view.roles.length).filter((seat) => view.roles[seat] === role);
    return holders.length > 0 ? `${ending.cast[role]}: ${commas(holders, context)}` : [];
  });
  const polls = pollsOf(view).map((poll) => {
    const { stood, out, casts } = poll;
    const result = [
      ...(stood?.length ? [text.stood, ...countLines(stood, marked)] : []),
      ...(out === null ? [] : [ending.votedOut(context.name(out), roleNames[view.roles[out] ?? 'entrepreneur'])]),
    ];
    return [
      `**${pollName(poll, context)}**`,
      ...(casts.length > 0 ? castLines(poll, marked) : [text.none]),
      ...result.map((line) => `> ${line}`),
    ];
  });
  return {
    title: text.title,
    lines: paragraphs(
      known.length > 0 ? [text.roles, ...known] : [text.noRoles],
      ...(polls.length > 0 ? polls : [[board.noVotes]]),
    ),
    tone: 'day',
  };
}
