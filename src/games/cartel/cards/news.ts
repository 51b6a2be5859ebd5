import { paragraphs } from '../../../lib/card.js';
import type { Announcement, RenderContext } from '../../contract.js';
import { roleWords } from '../roles/index.js';
import type { Event, Stance } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { bold, words } from '../words/index.js';
import { dealt } from './deck.js';
import { closures, firmList, quietMorning, tradeOpening } from './firms.js';
import { nightNews } from './night.js';

function voteLine({ by, from, to, count, needed }: Extract<Event, { type: 'vote' }>, context: RenderContext): string {
  const { votes, verbs } = words[context.language];
  const name = (stance: Stance): string => (typeof stance === 'number' ? context.name(stance) : verbs.pass.label);
  const [voter, tally] = [context.name(by), votes.tally(count, needed)];
  if (to === 'none')
    return from === 'pass' ? votes.stopsPassing(voter, tally) : votes.withdraws(voter, name(from), tally);
  if (from !== 'none') return votes.moves(voter, name(from), name(to), tally);
  return to === 'pass' ? votes.passes(voter, tally) : votes.votes(voter, name(to), tally);
}

export function narrate(event: Event, context: RenderContext): string[] {
  const { news } = words[context.language];
  switch (event.type) {
    case 'night':
      return nightNews(event, context);
    case 'dawn': {
      const seats = event.left.map(({ seat }) => seat);
      if (seats.length === 0) return [news.nobodyLeft];
      if (event.left.some(({ how }) => how === null)) return [news.left(bold(seats, context), seats.length)];
      return event.left.map(({ seat, how }) =>
        (how === 'bankrupt' ? news.bankrupt : news.caught)(bold([seat], context)),
      );
    }
    case 'vote':
      return [voteLine(event, context)];
    case 'danger':
      return [words[context.language].votes.danger(context.name(event.seat))];
    case 'voted-out':
      return [news.votedOut(bold([event.seat], context), event.votes, roleWords(event.role, context.language).name)];
    case 'tie':
      return [news.tie(bold(event.nominees, context), event.votes)];
    case 'spared':
      return [news.spared[event.why]];
    case 'quit':
      return [news.quit(bold([event.seat], context))];
  }
}

export function readAloud(events: Event[], context: RenderContext): string {
  return words[context.language].news.readAloud(events.flatMap((event) => narrate(event, context)).join(' '));
}

function firmNews(event: Event, view: View, context: RenderContext): string[] {
  if (event.type === 'voted-out') return closures(view, [event.seat], context);
  if (event.type !== 'dawn') return [];
  const seats = event.left.map(({ seat }) => seat);
  return seats.length === 0 ? quietMorning(view, context) : closures(view, seats, context);
}

function opening(view: View, context: RenderContext): string[] {
  return paragraphs(tradeOpening(view, context), firmList(view, context), [dealt(view, context.language, '**')]);
}

export function announce(events: Event[], view: View, context: RenderContext, opened: boolean): Announcement[] {
  const { news } = words[context.language];
  const told = events.flatMap((event) => [...narrate(event, context), ...firmNews(event, view, context)]);
  const ping = events.flatMap((event) => (event.type === 'danger' && event.first ? event.seat : []));
  if (events[0]?.type === 'vote') return [{ line: told.join(' '), ping }];
  // A re-vote is the only later phase that opens with no news.
  if (opened && events.length === 0 && view.phase !== 'revote')
    return [{ card: { lines: opening(view, context), tone: 'day' } }];
  if (opened && view.phase === 'night')
    return [{ card: { lines: [news.dayOver(view.day - 1), ...told], tone: 'day' } }];
  if (events.some((event) => event.type === 'dawn')) {
    const lines = view.phase === 'over' ? told : [...told, news.checkPanel];
    return [{ card: { title: `🌅 ${news.dawnTitle(view.day)}`, lines, tone: 'day' } }];
  }
  return told.length === 0 ? [] : [{ card: { lines: told, tone: 'notice' }, ping }];
}
