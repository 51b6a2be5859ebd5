import { type Card, paragraphs } from '../card.js';
import type { Seat, Stage } from '../contract.js';
import { range } from '../lists.js';
import { winningSeats } from './outcome.js';
import { roles } from './state.js';
import type { View } from './view.js';
import { bold, commas, words } from './words.js';

function chapter(view: View, day: number, stage: Stage): string[] {
  const { news, ending, phases, roles: roleNames } = words[stage.language];
  const left = (how: string, atNight?: true): Seat[] =>
    view.left
      .filter((gone) => gone.day === day && gone.how === how && gone.atNight === atNight)
      .map(({ seat }) => seat);
  const night = [
    ...left('quit', true).map((seat) => ending.quit(stage.name(seat))),
    ...left('bankrupt').map((seat) => news.picked(stage.name(seat))),
    ...view.inspections
      .filter((each) => each.day === day)
      .map(({ target, cartel }) => news.inspected(stage.name(target), cartel)),
  ];
  const daytime = [
    ...left('quit').map((seat) => ending.quit(stage.name(seat))),
    ...left('vote').map((seat) => ending.votedOut(stage.name(seat), roleNames[view.roles[seat] ?? 'entrepreneur'])),
  ];
  const played = daytime.length > 0 || view.ballots.some((ballot) => ballot.day === day);
  return [
    `🌙 ${phases.night(day)}: ${night.join(' ') || ending.quietNight}`,
    ...(played ? [`☀️ ${phases.day(day)}: ${daytime.join(' ') || ending.quietDay}`] : []),
  ];
}

export function ending(view: View, stage: Stage): Card {
  const { ending: text, lesson } = words[stage.language];
  const { winner } = view;
  const seats = range(view.roles.length);
  const winners = winningSeats(view);
  const verdict = [
    ...(winner ? [text.why[winner]] : []),
    ...(winners.length > 0 ? [text.winners(bold(winners, stage))] : []),
  ];
  const cast = roles.map((role) => {
    const holders = seats.filter((seat) => view.roles[seat] === role);
    return `**${text.cast[role]}:** ${commas(holders, stage)}`;
  });
  const story = [text.story, ...range(view.day).flatMap((index) => chapter(view, index + 1, stage))];
  return { title: text[winner ?? 'unfinished'], lines: paragraphs(verdict, cast, story, lesson), tone: 'ending' };
}
