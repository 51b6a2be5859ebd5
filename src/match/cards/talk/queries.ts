import type { Seat } from '../../../games/contract.js';
import { type Button, paragraphs } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { belongingTo } from '../../../lib/tags.js';
import { literal } from '../../../lib/text.js';
import { controlId } from '../../state/messages/ids.js';
import { seatOf } from '../../state/seats.js';
import { running, type Snapshot } from '../../state/snapshot.js';
import { renderContext } from '../render-context.js';

/** As many as fit on the desk beside a day's votes. */
const MOST_SHOWN = 2;

interface Part {
  lines: string[];
  buttons: Button[];
}

function quote(author: string, text: string): string {
  return belongingTo([author], `> ${literal(text)}`);
}

/** Whoever is still sent panels can ask, as the answer comes on one. */
export function mayAskNarrator(snapshot: Snapshot, seat: Seat): boolean {
  const [{ narrator, state }, { rules }] = [running(snapshot), snapshot.game];
  return narrator !== null && (rules.playing(state).includes(seat) || rules.room(state, seat) !== null);
}

export function queryOnPanel(snapshot: Snapshot, seat: Seat): Part {
  const [match, { game, words }] = [running(snapshot), snapshot];
  if (!mayAskNarrator(snapshot, seat)) return { lines: [], buttons: [] };
  const { narrator } = game.wording.about(match.language);
  const buttons = match.relay
    ? [{ id: controlId('query', match.id, match.language), label: words.desk.ask(narrator) }]
    : [];
  const query = match.queries.find(({ userId }) => userId === at(match.seats, seat).userId);
  if (!query) return { lines: [], buttons };
  const answer = query.answer
    ? [words.desk.answered, quote(query.answer.by, query.answer.text)]
    : [words.desk.noAnswerYet];
  return { lines: [words.desk.youAsked(narrator), quote(query.userId, query.text), ...answer], buttons };
}

/** The oldest that are waiting. */
export function queriesOnDesk(snapshot: Snapshot): Part {
  const [match, { desk }] = [running(snapshot), snapshot.words];
  const { name, label } = renderContext(snapshot);
  const open = match.queries.flatMap((query) => {
    const seat = query.answer ? null : seatOf(match, query.userId);
    return seat !== null && mayAskNarrator(snapshot, seat) ? { ...query, seat } : [];
  });
  const shown = open.slice(0, MOST_SHOWN);
  return {
    lines: paragraphs(
      ...shown.map(({ seat, userId, text }) => [desk.asks(name(seat)), quote(userId, text)]),
      open.length > shown.length ? [desk.moreQuestions(open.length - shown.length)] : [],
    ),
    buttons: (match.relay ? shown : []).map(({ seat, userId }) => ({
      id: controlId('answer', match.id, match.language, userId),
      label: desk.answer(label(seat)),
      style: 'primary',
    })),
  };
}
