import { type Card, paragraphs } from '../../../lib/card.js';
import { range } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { winningSeats } from '../rules/outcome.js';
import { roles } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { bold, commas, words } from '../words/index.js';

function chapter(view: View, day: number, context: RenderContext): string[] {
  const { news, ending, phases, roles: roleNames } = words[context.language];
  const left = (how: string, atNight?: true): Seat[] =>
    view.left
      .filter((gone) => gone.day === day && gone.how === how && gone.atNight === atNight)
      .map(({ seat }) => seat);
  const night = [
    ...left('quit', true).map((seat) => ending.quit(context.name(seat))),
    ...left('bankrupt').map((seat) => news.picked(context.name(seat))),
    ...view.inspections
      .filter((each) => each.day === day)
      .map(({ target, cartel }) => news.inspected(context.name(target), cartel)),
  ];
  const daytime = [
    ...left('quit').map((seat) => ending.quit(context.name(seat))),
    ...left('vote').map((seat) => ending.votedOut(context.name(seat), roleNames[view.roles[seat] ?? 'entrepreneur'])),
  ];
  const played = daytime.length > 0 || view.ballots.some((ballot) => ballot.day === day);
  return [
    `🌙 ${phases.night(day)}: ${night.join(' ') || ending.quietNight}`,
    ...(played ? [`☀️ ${phases.day(day)}: ${daytime.join(' ') || ending.quietDay}`] : []),
  ];
}

export function ending(view: View, context: RenderContext): Card {
  const { ending: text, lesson } = words[context.language];
  const { winner } = view;
  const seats = range(view.roles.length);
  const winners = winningSeats(view);
  const verdict = [
    ...(winner ? [text.why[winner]] : []),
    ...(winners.length > 0 ? [text.winners(bold(winners, context))] : []),
  ];
  const cast = roles.map((role) => {
    const holders = seats.filter((seat) => view.roles[seat] === role);
    return `**${text.cast[role]}:** ${commas(holders, context)}`;
  });
  const story = [text.story, ...range(view.day).flatMap((index) => chapter(view, index + 1, context))];
  return { title: text[winner ?? 'unfinished'], lines: paragraphs(verdict, cast, story, lesson.lines), tone: 'ending' };
}
