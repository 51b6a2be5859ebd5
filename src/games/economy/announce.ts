import { type Card, paragraphs } from '../../lib/card.js';
import { at, sum } from '../../lib/lists.js';
import type { Announcement, Board, RenderContext, Seat } from '../contract.js';
import { split } from './chart.js';
import { ranking } from './reports/standings.js';
import type { Books, Economy, Entry, Event } from './state.js';
import { PRACTICE } from './state.js';
import type { View } from './view.js';
import { economyName, signed, words } from './words/index.js';

function entryLines(entry: Entry, payout: number, context: RenderContext): string {
  const { did, report } = words[context.language];
  const target = entry.target === null ? '' : context.name(entry.target);
  const done = did[entry.action](entry.amount, target, split(entry.action, entry.amount));
  const deed = entry.claim === undefined ? done : `${done}${report.ranShort(entry.claim)}`;
  const terms = [
    ['+', entry.own, entry.action === 'steal' ? report.parts.stolen : report.parts.made],
    ['+', entry.gifts, report.parts.gifts],
    ['−', entry.tax, report.parts.tax],
    ['−', entry.lost, report.parts.lost],
    ['+', payout, report.parts.payout],
  ] as const;
  const sums = terms.filter(([, amount]) => amount > 0).map((term) => ` ${term.join(' ')}`);
  const headline = `${context.name(entry.seat)} **${entry.after}** (${signed(entry.after - entry.before)}) ${deed}`;
  const missed = entry.missed ? ` ${report.missed}` : '';
  return sums.length === 0
    ? headline + missed
    : `${headline}${missed}\n-# ${entry.before}${sums.join('')} = ${entry.after}`;
}

/** Where the Treasury's tokens came from. */
function treasurySum({ entries, treasury: { held } }: Books, context: RenderContext): string[] {
  const { report } = words[context.language];
  const paidIn = sum(entries.map(({ action, amount }) => split(action, amount).treasury));
  const tax = sum(entries.map((entry) => entry.tax));
  const terms = [
    [held - paidIn - tax, report.sources.carried],
    [paidIn, report.sources.paidIn],
    [tax, report.sources.tax],
  ] as const;
  const shown = terms.filter(([amount]) => amount > 0).map((term) => term.join(' '));
  return shown.length > 1 ? [`-# ${report.intoTreasury(shown.join(' + '), held)}`] : [];
}

export function narrate(event: Event, context: RenderContext): string[] {
  const { report } = words[context.language];
  if (event.type === 'quit') return [report.quit(context.name(event.seat))];
  if (event.type === 'last-round') return [report.last(event.round)];
  if (event.type === 'treasury') return [report.treasury(event.held, event.each, event.carried)];
  const entries = event.entries
    .toSorted((a, b) => b.after - a.after || a.seat - b.seat)
    .map((entry) => entryLines(entry, event.treasury.each, context));
  return [...entries, ...treasurySum(event, context)];
}

export function readAloud(events: Event[], context: RenderContext): string {
  return words[context.language].report.readAloud(events[0]?.round ?? 1);
}

export function balances(seats: Seat[], view: View, context: RenderContext): string {
  const balance = (seat: Seat): string => (view.tokens[seat] === null ? '' : ` **${view.tokens[seat]}**`);
  return seats.map((seat) => context.name(seat) + balance(seat)).join(' · ');
}

function introduction(table: Economy, view: View, context: RenderContext): string[] {
  const { explain, report } = words[context.language];
  const regulations = (['welfare', 'anonymous'] as const).filter((card) => table[card]).map((card) => explain[card]);
  const holdings = [
    balances(table.seats, view, context),
    ...(table.treasury > 0 ? [report.holds(table.treasury)] : []),
  ];
  const odd = table.equality.endsWith('divided') && table.seats.length % 2 === 1 ? [explain.oddSeat] : [];
  return paragraphs([explain.goal, [explain[table.equality], ...odd].join(' '), ...regulations], holdings);
}

/** One message a table, on the round that closed. */
export function announce(events: Event[], view: View, context: RenderContext, opened: boolean): Announcement[] {
  const { report } = words[context.language];
  const several = view.tables.length > 1;
  return view.tables.flatMap((local, table): Announcement[] => {
    const mine = events.filter((event) => event.table === table);
    const settled = mine.find((event) => event.type === 'treasury');
    const name = economyName(local, table, context.language);
    const told = mine.flatMap((event) => narrate(event, context));
    const where = several ? { group: table } : {};
    const players = local.seats.filter((seat) => !view.quit.includes(seat));
    if (mine.some(({ type }) => type === 'last-round')) {
      const card: Card = { title: several ? name : undefined, lines: told, tone: 'money' };
      return [{ ...where, card, ping: players }];
    }
    if (!settled && !opened) return told.length > 0 ? [{ ...where, card: { lines: told, tone: 'notice' } }] : [];

    const again =
      settled?.round === PRACTICE
        ? [report.again, ...(local.anonymous ? [] : [balances(local.seats, view, context)])]
        : [];
    const card: Card = {
      title: settled ? [report.title(settled.round), ...(several ? [name] : [])].join(' · ') : name,
      lines: paragraphs(settled ? told : introduction(local, view, context), again),
      tone: 'money',
    };
    return [{ ...where, card }];
  });
}

export function boards(view: View, context: RenderContext): Board[] {
  const { report, roundOf } = words[context.language];
  const several = view.tables.length > 1;
  const asks = [...(view.round === PRACTICE ? [report.practice] : []), report.choose];
  return view.tables.map((local, table) => ({
    card: {
      title: [roundOf(view.round, view.rounds), ...(several ? [economyName(local, table, context.language)] : [])].join(
        ' · ',
      ),
      lines: [...(context.closed ? [] : asks), context.clock],
      tone: 'money',
    },
    group: several ? table : undefined,
    seats: local.seats.filter((seat) => !view.quit.includes(seat)),
  }));
}

export function status(view: View, context: RenderContext): Card {
  const { report, roundOf } = words[context.language];
  const tables = view.tables.map((table, index) => {
    const waiting = table.anonymous ? [] : view.waiting.filter((seat) => table.seats.includes(seat));
    return [
      `**${economyName(table, index, context.language)}**`,
      balances(table.seats, view, context),
      report.holds(table.treasury),
      ...(waiting.length > 0 ? [report.waiting(waiting.map(context.name).join(', '))] : []),
    ];
  });
  return { title: roundOf(view.round, view.rounds), lines: paragraphs([context.clock], ...tables), tone: 'money' };
}

export function ending(view: View, context: RenderContext): Card {
  const { ending: text, and } = words[context.language];
  const { winners, scores } = view;
  const tokens = (seat: Seat): number => view.tokens[seat] ?? 0;
  // A game that was cut short has no scores to compare, so Anonymous balances stay hidden.
  const piles = view.tables.map((table, index) => [
    `**${economyName(table, index, context.language)}**`,
    ...(table.anonymous ? [] : table.seats)
      .toSorted((a, b) => tokens(b) - tokens(a))
      .map((seat) => `**${tokens(seat)}** ${context.name(seat)}${view.quit.includes(seat) ? ` (${text.quit})` : ''}`),
  ]);
  if (!winners || !scores) return { title: text.unfinished, lines: paragraphs(...piles), tone: 'ending' };
  const names = and(winners.map((seat) => `**${context.name(seat)}**`));
  const verdict = winners.length === 0 ? text.nobody : text.winners(names, winners.length, tokens(at(winners, 0)));
  const { lines, pictures } = ranking(view, scores, context);
  return { title: text.title, lines: paragraphs([verdict], lines), pictures, tone: 'ending' };
}
