import type { RenderContext } from '../../contract.js';
import { role, rolesIn, roleWords } from '../roles/index.js';
import { majority } from '../rules/tally.js';
import { knownMembers, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { bold, words } from '../words/index.js';
import { dealt } from './deck.js';
import { cartelsFate, tradeOpening } from './firms.js';

function verdict(view: View, day: number, context: RenderContext): string[] {
  const { aloud } = words[context.language];
  return view.left
    .filter((gone) => gone.day === day && gone.how === 'vote')
    .map(({ seat }) => aloud.votedOut(bold([seat], context), roleWords(view.roles[seat], context.language).name));
}

function morning(view: View, context: RenderContext): string {
  const { news } = words[context.language];
  const gone = view.left.filter(({ day, how }) => day === view.day && how !== 'vote' && how !== 'quit');
  // The order in which they left would tell who was caught.
  const seats = gone.map(({ seat }) => seat).sort((a, b) => a - b);
  return seats.length === 0 ? news.nobodyLeft : news.left(bold(seats, context), seats.length);
}

function closing(view: View, context: RenderContext): string[] {
  const { aloud, ending } = words[context.language];
  const outcome = view.winner ? [...verdict(view, view.day, context), ending.why[view.winner]] : [];
  return [...outcome, ...cartelsFate(view, context), aloud.over(bold(knownMembers(view), context))];
}

/** A table that knows the printed game needs to hear only what differs from it. */
function introductions(view: View, { language }: RenderContext): string[] {
  if (!setupNamed(view.setup).claims) return [];
  const { aloud, roleCard } = words[language];
  const special = rolesIn(view.decks).filter((id) => role(id).unique);
  const lines = special.map((id) => aloud.role(roleWords(id, language).title, roleWords(id, language).rule));
  return [...lines, roleCard.claims];
}

export function aloud(view: View, context: RenderContext, ended: boolean): string[] {
  const { aloud: text } = words[context.language];
  if (ended) return closing(view, context);
  if (view.phase === 'speech' || view.phase === 'revote') return [text[view.phase](bold(view.nominees, context))];
  const deal = [
    ...tradeOpening(view, context),
    `${dealt(view, context.language)} ${text.look}`,
    ...introductions(view, context),
  ];
  if (view.phase === 'day') {
    const before = view.day < view.firstNight ? deal : [morning(view, context)];
    return [...before, text.day(view.living.length, majority(view.ballot))];
  }
  const [out = text.spared] = verdict(view, view.day - 1, context);
  return [...(view.day === 1 ? deal : [out]), text.night];
}
