import type { Handover, Moment, RenderContext, Seat } from '../../contract.js';
import { phases } from '../rules/state.js';
import type { View } from '../rules/view.js';

/* The order in which things happened, so that a record names whoever held a seat at the time. */

const ORDER: readonly string[] = phases;

export function compare(a: Moment, b: Moment): number {
  return a.number - b.number || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.moves - b.moves;
}

export const DEAL: Moment = { kind: 'night', number: 0, moves: 0 };

export function closeOf(kind: string, day: number): Moment {
  return { kind, number: day, moves: Number.MAX_SAFE_INTEGER };
}

export function castAt({ day, revote, serial = 0 }: View['votes'][number]): Moment {
  return { kind: revote ? 'revote' : 'day', number: day, moves: serial };
}

/** A quit that format 2 noted goes as late as the day's votes allow. */
export function leftAt({ seat, day, how, atNight, during }: View['left'][number], { ballots }: View): Moment {
  if (during) return { ...during, number: day };
  if (atNight || (how !== 'quit' && how !== 'vote')) return closeOf('night', day);
  const stood = ballots
    .find((each) => each.day === day)
    ?.votes.some(({ by, target }) => by === seat || target === seat);
  return closeOf(stood ? 'revote' : 'day', day);
}

/** Whoever had the seat then, if they have given it up since. */
export function holderAt(handovers: Handover[], seat: Seat, moment: Moment): Handover | undefined {
  return handovers.find((each) => each.seat === seat && compare(each.at, moment) > 0);
}

/** With each seat named as it was at one moment, or at a moment of its own. */
export function asAt(context: RenderContext, when: Moment | ((seat: Seat) => Moment)): RenderContext {
  const handovers = context.handovers();
  const holder = (seat: Seat): Handover | undefined =>
    holderAt(handovers, seat, typeof when === 'function' ? when(seat) : when);
  return {
    ...context,
    name: (seat) => holder(seat)?.name ?? context.name(seat),
    label: (seat) => holder(seat)?.label ?? context.label(seat),
  };
}
