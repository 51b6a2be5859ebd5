import { type Card, type Picture, paragraphs } from '../../../lib/card.js';
import { drawableName, type StandingsFigure, type StandingsPanel, standingsLayout } from '../../../lib/figure.js';
import { at, best } from '../../../lib/lists.js';
import { mean } from '../../../lib/statistics.js';
import { isolated } from '../../../lib/text.js';
import type { RenderContext, Seat } from '../../contract.js';
import { asInRound } from '../regulations.js';
import { type Economy, tableIndex } from '../state.js';
import type { View } from '../view.js';
import { cardsName, economyName, signed, words } from '../words/index.js';
import type { YearScore } from './year.js';

const MOST_TABLES_TOLD = 8;
const MOST_LEADERS_NAMED = 2;

/** Highest first. Equals share a rank, and stay in seat order. */
function ranked<T extends { seat: Seat }>(items: T[], value: (item: T) => number): (T & { rank: number })[] {
  const sorted = items.toSorted((a, b) => value(b) - value(a) || a.seat - b.seat);
  return sorted.map((item) => ({ ...item, rank: sorted.findIndex((other) => value(other) === value(item)) + 1 }));
}

function drawn(seat: Seat, context: RenderContext): string {
  return drawableName(context.label(seat)) || words[context.language].standings.seat(seat + 1);
}

function pictureOf(name: string, figure: StandingsFigure): Picture {
  const panels = figure.panels.map(({ heading, rows, notice = [], foot }) =>
    [heading, ...rows.map(({ label, value }) => `${isolated(label)} ${value}`), notice.join(' '), foot]
      .filter(Boolean)
      .join(', '),
  );
  return { name, figure, description: `${[figure.title, figure.note, ...panels].join('. ')}.` };
}

/** Its last payout or, before there has been one, what it holds. */
function treasuryOf({ seats, treasury, payout }: Economy): number {
  return treasury + (payout ?? 0) * seats.length;
}

function panelOf(table: Economy, index: number, view: View, context: RenderContext): StandingsPanel {
  const { standings: text, economy } = words[context.language];
  const names = { heading: economy(index + 1), about: cardsName(table, context.language) };
  if (table.anonymous) {
    const paid = table.payout === null ? '' : text.each(table.payout);
    return { ...names, rows: [], notice: [text.treasury, String(treasuryOf(table)), paid] };
  }
  const players = table.seats.map((seat) => ({ seat, value: view.tokens[seat] ?? 0 }));
  const { most, down } = standingsLayout(view.tables.length, players.length);
  const rows = ranked(players, ({ value }) => value)
    .slice(0, most)
    .map(({ seat, rank, value }) => {
      const receipt = view.round > 1 && view.receipts[seat];
      const detail = view.quit.includes(seat) ? text.quit : receipt ? signed(receipt.net) : undefined;
      return { rank, value, label: drawn(seat, context), detail };
    });
  const more = players.length > most && down <= 2 ? [text.more(players.length - most)] : [];
  return { ...names, rows, foot: [...more, text.average(mean(players.map(({ value }) => value)))].join(' · ') };
}

function summary(table: Economy, view: View, context: RenderContext): string {
  const { standings: text, report, and } = words[context.language];
  if (table.anonymous) {
    const { payout, treasury } = table;
    return payout === null ? report.holds(treasury) : report.treasury(treasuryOf(table), payout, treasury);
  }
  const tokens = (seat: Seat): number => view.tokens[seat] ?? 0;
  const leaders = best(table.seats, tokens);
  const who = leaders.length > MOST_LEADERS_NAMED ? text.several(leaders.length) : and(leaders.map(context.name));
  return text.richest(who, tokens(at(leaders, 0)), mean(table.seats.map(tokens)));
}

/** From the public's view. An Anonymous economy has no names on it, so there is no order to read anything from. */
export function standings(view: View, context: RenderContext): Card {
  const { standings: text, summary: lobby } = words[context.language];
  const title = view.round > 1 ? text.after(view.round - 1, view.rounds) : text.start;
  // The figures are the last round's, and a change of Welfare may have begun since.
  const tables = view.tables.map((table) => asInRound(table, view.round, Math.max(1, view.round - 1)));
  const panels = tables.map((table, index) => panelOf(table, index, view, context));
  const told = tables
    .slice(0, MOST_TABLES_TOLD)
    .flatMap((table, index) => [`**${economyName(table, index, context.language)}**`, summary(table, view, context)]);
  const untold = view.tables.length - MOST_TABLES_TOLD;
  return {
    title: text.title(title),
    lines: [...told, ...(untold > 0 ? [lobby.more(untold)] : []), `-# ${text.inWords}`],
    pictures: [pictureOf('standings.png', { kind: 'standings', title, note: text.tokens, panels })],
    tone: 'money',
  };
}

/** Every economy's players in one list, by tokens. A quitter cannot win, and so comes last. */
export function ranking(view: View, scores: YearScore[], context: RenderContext): Pick<Card, 'lines' | 'pictures'> {
  const { standings: text } = words[context.language];
  const several = view.tables.length > 1;
  const players = ranked(scores, ({ final, outcome }) => (outcome === 'quit' ? -1 : final)).map((each) => ({
    ...each,
    table: tableIndex(view, each.seat),
  }));
  const lines = players.map(({ rank, seat, points, final, benchmark, table, outcome }) => {
    const details = [outcome === 'quit' ? text.quit : text.working(points, benchmark)];
    if (several) details.push(text.tag(table + 1));
    return `**${rank}.** ${context.name(seat)} **${final}** (${details.join(', ')})${outcome === 'won' ? ' 🏆' : ''}`;
  });

  const { most } = standingsLayout(1, players.length);
  const rows = players.slice(0, most).map(({ rank, seat, final, points, table, outcome }) => ({
    rank,
    label: `${outcome === 'won' ? '★ ' : ''}${drawn(seat, context)}`,
    value: final,
    detail: outcome === 'quit' ? text.quit : text.scored(points),
    group: several ? { index: table, tag: text.tag(table + 1) } : undefined,
  }));
  const winners = players.filter(({ outcome }) => outcome === 'won');
  const names = winners.map(({ seat }) => drawn(seat, context)).join(', ');
  const who = winners.length > MOST_LEADERS_NAMED ? text.several(winners.length) : names;
  const foot = [
    ...(winners[0] ? [`★ ${text.won(who, winners[0].final)}`] : []),
    ...(players.length > most ? [text.more(players.length - most)] : []),
    ...(several ? [text.tagMeans] : []),
  ].join(' · ');
  const figure: StandingsFigure = {
    kind: 'standings',
    title: text.byTokens,
    note: text.tokens,
    panels: [{ rows, foot }],
  };
  return {
    lines: paragraphs(
      [
        `**${text.byTokens}**`,
        ...lines,
        `-# ${text.points} ${text.par[scores[0]?.scoring ?? 'all-built']}`,
        ...(scores.some(({ sealed }) => sealed) ? [`-# ${text.sealedPar}`] : []),
      ],
      view.tables.map(
        (table, index) =>
          `-# ${several ? `${text.tag(index + 1)} = ` : ''}${economyName(table, index, context.language)}`,
      ),
    ),
    pictures: [pictureOf('ranking.png', figure)],
  };
}
