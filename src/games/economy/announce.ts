import { type Card, paragraphs } from '../../lib/card.js';
import { at, sum } from '../../lib/lists.js';
import type { Announcement, Board, RenderContext, Seat } from '../contract.js';
import { split } from './chart.js';
import { startingPiles } from './equality.js';
import { promiseMark, spokenLine } from './promises/cards.js';
import { asInRound, changesOf, inForce } from './regulations.js';
import { ranking } from './reports/standings.js';
import type { Books, Economy, Entry, Event } from './state.js';
import { PRACTICE } from './state.js';
import type { View } from './view.js';
import { economyName, signed, words } from './words/index.js';

function deedLine(entry: Entry, context: RenderContext): string {
  const { did, report } = words[context.language];
  const { seat, action, amount, target, claim, before, after } = entry;
  const done = did[action](amount, target === null ? '' : context.name(target), split(action, amount));
  const notes = `${claim === undefined ? '' : report.ranShort(claim)}${entry.missed ? ` ${report.missed}` : ''}`;
  return `${context.name(seat)} **${after}** (${signed(after - before)}) ${done}${notes}${promiseMark(entry, context)}`;
}

function sumLine(entry: Entry, payout: number, context: RenderContext): string {
  const { parts } = words[context.language].report;
  const terms = [
    ['+', entry.own, entry.action === 'steal' ? parts.stolen : parts.made],
    ['+', entry.gifts, parts.gifts],
    ['−', entry.tax, parts.tax],
    ['−', entry.lost, parts.lost],
    ['+', payout, parts.payout],
  ] as const;
  const shown = terms.filter(([, amount]) => amount > 0).map((term) => ` ${term.join(' ')}`);
  return shown.length === 0 ? '' : `\n-# ${entry.before}${shown.join('')} = ${entry.after}`;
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

export function narrate(event: Event, context: RenderContext, withSums = true): string[] {
  const { report } = words[context.language];
  if (event.type === 'promise') return [spokenLine(event, context)];
  if (event.type === 'quit') return [report.quit(context.name(event.seat))];
  if (event.type === 'last-round') return [report.last(event.round), ...(event.dropsChange ? [report.dropped] : [])];
  if (event.type === 'regulated')
    return [(event.undone ? report.undone : report.changes)(event.welfare, event.round + 1)];
  if (event.type === 'treasury') return [report.treasury(event.held, event.each, event.carried)];
  const entries = event.entries
    .toSorted((a, b) => b.after - a.after || a.seat - b.seat)
    .map((entry) => deedLine(entry, context) + (withSums ? sumLine(entry, event.treasury.each, context) : ''));
  return withSums ? [...entries, ...treasurySum(event, context)] : entries;
}

/** With the economy's name and its cards in that round, where there are several. */
function titled(title: string, view: View, table: number, { language }: RenderContext, round = view.round): string {
  const cards = asInRound(at(view.tables, table), view.round, round);
  return view.tables.length > 1 ? `${title} · ${economyName(cards, table, language)}` : title;
}

export function sums(events: Event[], view: View, context: RenderContext): Card | null {
  const books = events.find((event) => event.type === 'books');
  if (!books) return null;
  const since = context.handovers().filter((handover) => handover.at.number > books.round);
  const name = (seat: Seat): string => since.find((each) => each.seat === seat)?.name ?? context.name(seat);
  return {
    title: titled(words[context.language].report.title(books.round), view, books.table, context, books.round),
    lines: events.flatMap((event) =>
      event.type === 'books' || event.type === 'treasury' ? narrate(event, { ...context, name }) : [],
    ),
    tone: 'money',
  };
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
  const regulations = inForce(table).map((card) => explain[card]);
  const holdings = [
    balances(table.seats, view, context),
    ...(table.treasury > 0 ? [report.holds(table.treasury)] : []),
  ];
  const odd = startingPiles(table.equality, table.seats.length).oddSeat ? [explain.oddSeat] : [];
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
    // The practice round is for learning the sums, and is in no history where they could be looked up.
    const practice = settled?.round === PRACTICE;
    const told = mine.flatMap((event) => narrate(event, context, practice));
    const where = several ? { group: table } : {};
    if (mine.some(({ type }) => type === 'promise')) return told.map((line) => ({ ...where, line }));
    const players = local.seats.filter((seat) => !view.quit.includes(seat));
    if (mine.some(({ type }) => type === 'last-round' || type === 'regulated')) {
      const card: Card = { title: several ? name : undefined, lines: told, tone: 'money' };
      return [{ ...where, card, ping: players }];
    }
    if (!settled && !opened) return told.length > 0 ? [{ ...where, card: { lines: told, tone: 'notice' } }] : [];

    if (!settled)
      return [{ ...where, card: { title: name, lines: introduction(local, view, context), tone: 'money' } }];

    const again = [report.again, ...(local.anonymous ? [] : [balances(local.seats, view, context)])];
    const card: Card = {
      title: titled(report.title(settled.round), view, table, context, settled.round),
      lines: paragraphs(told, practice ? again : []),
      rows: practice || local.anonymous ? [] : [[{ id: context.sumsId(settled.round, table), label: report.sums }]],
      tone: 'money',
    };
    return [{ ...where, card }];
  });
}

/** A change of Welfare that begins with the open round, or waits for the next. */
export function changeNews(table: Economy, { round }: View, { language }: RenderContext): string[] {
  return changesOf(table, round)
    .filter((change) => change.round >= round)
    .map((change) => words[language].report.changes(change.welfare, change.round));
}

export function boards(view: View, context: RenderContext): Board[] {
  const { report, roundOf } = words[context.language];
  const several = view.tables.length > 1;
  const asks = [...(view.round === PRACTICE ? [report.practice] : []), report.choose];
  return view.tables.map((local, table) => ({
    card: {
      title: titled(roundOf(view.round, view.rounds), view, table, context),
      lines: [...changeNews(local, view, context), ...(context.closed ? [] : asks), context.clock],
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
