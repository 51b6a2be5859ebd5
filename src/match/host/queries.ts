import { type Card, withNews } from '../../lib/card.js';
import { seatPanel } from '../cards/panel.js';
import { renderContext } from '../cards/render-context.js';
import { mayAskNarrator } from '../cards/talk/queries.js';
import type { Draft } from '../play/draft.js';
import { sendPanel } from '../play/live/panels.js';
import { checkText } from '../play/talk.js';
import { limits } from '../state/limits.js';
import { Refusal } from '../state/refusal.js';
import type { Actor } from '../state/roles.js';
import { seatOf } from '../state/seats.js';
import { running, seatedAs } from '../state/snapshot.js';
import { hostPanel } from './panel.js';

/** Asking again before the answer has come adds to the question, and does not call the narrator a second time. */
export function askNarrator(draft: Draft, actor: Actor, typed: string): Card {
  const [match, { desk }] = [running(draft), draft.words];
  const seat = seatedAs(draft, actor);
  if (!mayAskNarrator(draft, seat)) throw new Refusal(desk.nobodyToAsk);
  const text = checkText(draft, typed, limits.queryLength);
  const open = match.queries.find(({ userId, answer }) => userId === actor.id && !answer);
  if (open) {
    if (open.text.length + text.length > limits.queryLength) throw new Refusal(desk.waitForAnswer);
    open.text += ` ${text}`;
  } else {
    const others = match.queries.filter(({ userId }) => userId !== actor.id);
    match.queries = [...others, { userId: actor.id, text, answer: null }];
    draft.callsNarrator = true;
  }
  return seatPanel(draft, seat);
}

export function answerQuery(draft: Draft, actor: Actor, askerId: string, typed: string): Card {
  const [match, { game, words }] = [running(draft), draft];
  if (actor.id !== match.narrator?.id) throw new Refusal(words.desk.notYours);
  const query = match.queries.find(({ userId, answer }) => userId === askerId && !answer);
  const seat = seatOf(match, askerId);
  if (!query || seat === null || !mayAskNarrator(draft, seat)) throw new Refusal(words.desk.noQuestion);
  query.answer = { by: actor.id, text: checkText(draft, typed, limits.queryLength) };
  match.touchedAt = draft.now;
  sendPanel(draft, seat, words.desk.news(game.wording.about(match.language).narrator));
  return withNews(words.desk.answerSent(renderContext(draft).name(seat)), hostPanel(draft, actor));
}
