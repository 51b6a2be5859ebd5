import { type Card, paragraphs } from '../../../lib/card.js';
import { range } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { roles, roleWords } from '../roles/index.js';
import { winningSeats } from '../rules/outcome.js';
import { seatsWith, type View } from '../rules/view.js';
import { commas, words } from '../words/index.js';
import { cartelsFate, firmList } from './firms.js';
import { asAt, DEAL } from './moments.js';
import { clueLines, nightStory } from './night.js';
import { votePictures } from './vote-picture.js';

function chapter(view: View, day: number, context: RenderContext): string[] {
  const { ending, phases } = words[context.language];
  const left = (how: string, atNight?: true): Seat[] =>
    view.left
      .filter((gone) => gone.day === day && gone.how === how && gone.atNight === atNight)
      .map(({ seat }) => seat);
  const night = [
    ...left('quit', true).map((seat) => ending.quit(context.name(seat))),
    ...nightStory(view, day, context),
  ];
  const daytime = [
    ...left('quit').map((seat) => ending.quit(context.name(seat))),
    ...left('vote').map((seat) =>
      ending.votedOut(context.name(seat), roleWords(view.roles[seat], context.language).name),
    ),
  ];
  const arrivals = (atNight: boolean): string[] =>
    context
      .handovers()
      .filter(({ at }) => at.number === day && (at.kind === 'night') === atNight)
      .map(({ name, heir }) => ending.tookOver(heir, name));
  if (night.length === 0 && day >= view.firstNight) night.push(ending.quietNight);
  if (daytime.length === 0 && view.ballots.some((ballot) => ballot.day === day)) daytime.push(ending.quietDay);
  const line = (heading: string, told: string[]): string[] =>
    told.length > 0 ? [`${heading}: ${told.join(' ')}`] : [];
  return [
    ...line(`🌙 ${phases.night(day)}`, [...arrivals(true), ...night]),
    ...line(`☀️ ${phases.day(day)}`, [...arrivals(false), ...daytime]),
  ];
}

/** Short enough for a phone's screen, picture included. */
export function ending(view: View, context: RenderContext): Card {
  const { ending: text } = words[context.language];
  const { winner } = view;
  const winners = winningSeats(view);
  const fate = cartelsFate(view, context);
  const cast = Object.keys(roles).flatMap((role) => {
    const holders = seatsWith(view, role);
    const trophy = holders.some((seat) => winners.includes(seat)) ? '🏆 ' : '';
    return holders.length > 0
      ? `${trophy}**${roleWords(role, context.language).cast}:** ${commas(holders, context)}`
      : [];
  });
  return {
    title: text[winner ?? 'unfinished'],
    lines: paragraphs(winner && fate.length === 0 ? [text.why[winner]] : fate, cast),
    pictures: votePictures(view, context),
    tone: 'ending',
  };
}

export function story(view: View, context: RenderContext): Card {
  const { ending: text, lesson, industry } = words[context.language];
  const firms = firmList(view, context);
  const chapters = range(view.day).flatMap((index) => chapter(view, index + 1, context));
  // An ending that had no firms to speak of has said this already.
  const why = view.winner && cartelsFate(view, context).length > 0 ? [text.why[view.winner]] : [];
  return {
    lines: paragraphs(
      [text.story, ...clueLines(view, 'clueTold', asAt(context, DEAL)), ...chapters, ...why],
      firms.length > 0 ? [industry.firms, ...firms] : [],
      lesson.lines,
    ),
    tone: 'ending',
  };
}
