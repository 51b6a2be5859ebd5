import type { RenderContext, Room, Seat } from '../../games/contract.js';
import { type Button, type Card, paragraphs } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { belongingTo, untagged } from '../../lib/tags.js';
import { literal, nameOf } from '../../lib/text.js';
import { ownersOf } from '../state/authors.js';
import type { ChatLine } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { holderLabel, holdersOf } from '../state/seats.js';
import { running, type Snapshot, viewFor } from '../state/snapshot.js';
import { hereButton, moreButton, rulesButton } from './buttons.js';
import { queryOnPanel } from './queries.js';
import { dated, renderContext } from './render-context.js';

/** What is left of one message for chat, once the longest panel has had its share. */
const CHAT_CHARACTERS = 1800;

/** A line is never shown as its seat's present holder's unless they wrote it. */
function authorOf({ match, words }: Snapshot, { seat, place }: ChatLine, context: RenderContext): string {
  if (place === undefined) return words.play.seat(seat + 1);
  if (place === holdersOf(match, seat).length - 1) return context.name(seat);
  return words.play.earlierHolder(
    nameOf({ id: at(holdersOf(match, seat), place).userId, name: holderLabel(match, seat, place) }),
  );
}

function chatLines(snapshot: Snapshot, room: Room, context: RenderContext, taken: number): string[] {
  const { match, game } = snapshot;
  const { title = '' } = game.wording.about(match.language).rooms?.[room.id] ?? {};
  let used = taken;
  const newestFirst = running(snapshot)
    .chat.filter((line) => line.room === room.id)
    .map((line) =>
      belongingTo(
        ownersOf(running(snapshot), line),
        `> **${authorOf(snapshot, line, context)}:** ${literal(line.text)}`,
      ),
    )
    .reverse()
    .filter((line) => {
      used += untagged(line).length;
      return used <= CHAT_CHARACTERS;
    });
  return newestFirst.length === 0 ? [] : [title, ...newestFirst.reverse()];
}

export function seatPanel(snapshot: Snapshot, seat: Seat, aiming?: string): Card {
  const { match, game, words } = snapshot;
  const context = renderContext(snapshot);
  const card = game.wording.panel(viewFor(snapshot, seat), context, aiming);
  if (match.status !== 'running') return { ...card, rows: [] };
  if (aiming) return dated(snapshot, card);

  const room = game.rules.room(match.state, seat);
  const buttons: Button[] = [rulesButton(snapshot), moreButton(snapshot)];
  const label = match.relay && room?.open && game.wording.about(match.language).rooms?.[room.id]?.button;
  if (label) buttons.unshift({ id: controlId('speak', match.id, room.button ?? room.id, match.language), label });
  const query = queryOnPanel(snapshot, seat);
  buttons.push(...query.buttons);
  const chat = room ? chatLines(snapshot, room, context, query.lines.join('\n').length) : [];
  const atRisk = match.offers.some((offer) => offer.seat === seat && offer.quits);
  if (atRisk) buttons.push({ ...hereButton(snapshot), style: 'success' });
  const lines = paragraphs(atRisk ? [words.seats.yoursOnOffer] : [], card.lines, chat, query.lines);
  return dated(snapshot, { ...card, lines, rows: [...(card.rows ?? []), buttons] });
}
