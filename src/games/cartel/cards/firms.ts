import { at } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { inCartel, role } from '../roles/index.js';
import type { Industry } from '../rules/state.js';
import { roleOf, type View } from '../rules/view.js';
import { words } from '../words/index.js';

/* Each of these gives no lines for a game that has no firms. */

function firmOf({ trade, firms }: Industry, seat: Seat, { language }: RenderContext): string {
  return `*${at(words[language].industry.trades[trade].firms, at(firms, seat))}*`;
}

export function tradeOpening({ industry }: View, { language }: RenderContext): string[] {
  return industry ? [words[language].industry.trades[industry.trade].opening] : [];
}

/** Only for the first dawn at which nobody has left, so that the joke is told once. */
export function quietMorning({ industry, day, firstNight, left }: View, { language }: RenderContext): string[] {
  const eventful = new Set(left.filter(({ how }) => how !== 'vote' && how !== 'quit').map((gone) => gone.day));
  return industry && eventful.size === day - firstNight ? [words[language].industry.trades[industry.trade].quiet] : [];
}

export function firmList({ industry }: View, context: RenderContext): string[] {
  return industry?.firms.map((_, seat) => `${context.name(seat)}: ${firmOf(industry, seat, context)}`) ?? [];
}

export function ownFirm(view: View, context: RenderContext): string[] {
  const { yours, cover } = words[context.language].industry;
  const id = roleOf(view);
  if (!view.industry || view.me === null || id === null) return [];
  return [(role(id).unique && !inCartel(id) ? cover : yours)(firmOf(view.industry, view.me, context))];
}

/** The lines take turns in the order of leaving, which is public, and so tell nothing of the cause. */
export function closures({ industry, left }: View, seats: Seat[], context: RenderContext): string[] {
  if (!industry) return [];
  const { trades, closed } = words[context.language].industry;
  const lines = trades[industry.trade].closed.flatMap((own, index) => [own, at(closed, index)]);
  return seats.map((seat) => {
    const turn = at(industry.firms, 0) + left.findIndex((gone) => gone.seat === seat);
    return at(lines, turn % lines.length)(firmOf(industry, seat, context));
  });
}

export function cartelsFate({ industry, winner, roles }: View, context: RenderContext): string[] {
  if (!industry || (winner !== 'market' && winner !== 'cartel')) return [];
  const { and, industry: text } = words[context.language];
  const firms = roles.flatMap((id, seat) => (inCartel(id) ? firmOf(industry, seat, context) : []));
  // Every trade's lines speak of several firms.
  return firms.length > 1 ? [text.trades[industry.trade][winner](and(firms))] : [];
}
