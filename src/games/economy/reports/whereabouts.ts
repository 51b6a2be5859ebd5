import { drawableName, standingsLayout } from '../../../lib/figure.js';
import type { RenderContext, Seat } from '../../contract.js';
import type { Economy } from '../state.js';
import type { View } from '../view.js';
import { words } from '../words/index.js';

/** What a player needs to find themselves in the standings' picture, if their name will not be enough. */
export function whereabouts(view: View, me: Seat, table: Economy, context: RenderContext): string[] {
  const { standings: text } = words[context.language];
  const renamed = drawableName(context.label(me)) ? [] : [`-# ${text.drawnAs(text.seat(me + 1))}`];
  if (table.anonymous) return renamed;
  const lead = (seat: Seat): number => (view.tokens[seat] ?? 0) - (view.tokens[me] ?? 0);
  const richer = table.seats.filter((seat) => lead(seat) > 0).length;
  const above = richer + table.seats.filter((seat) => lead(seat) === 0 && seat < me).length;
  const { most } = standingsLayout(view.tables.length, table.seats.length);
  return above < most ? renamed : [...renamed, `-# ${text.place(richer + 1, table.seats.length)}`];
}
