import { FLOOR, type Room, type Seat } from '../../games/contract.js';
import { type Button, buttonRows, type Card, paragraphs } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { controlId } from '../state/messages/ids.js';
import { privateRoomOf, roomKey, roomWords } from '../state/rooms.js';
import { type Snapshot, viewFor } from '../state/snapshot.js';
import { talkRoomOf } from '../state/talk.js';
import { hereButton, moreButton, rulesButton, talkButton } from './buttons.js';
import { dated, renderContext } from './render-context.js';
import { chatExcerpt, sizeOfLines } from './talk/chat.js';
import { queryOnPanel } from './talk/queries.js';
import { watchButtons } from './watching.js';

/** What is left of one message for chat, once the longest panel has had its share. */
const CHAT_SIZE = 1800;

function writeButton(snapshot: Snapshot, room: Room): Button {
  const { id, language } = snapshot.match;
  return { id: controlId('speak', id, roomKey(room), language), label: roomWords(snapshot, room.id).button };
}

export function seatPanel(snapshot: Snapshot, seat: Seat, aiming?: string): Card {
  const { match, game, words } = snapshot;
  const context = renderContext(snapshot);
  const card = game.wording.panel(viewFor(snapshot, seat), context, aiming);
  if (match.status !== 'running') return { ...card, rows: [] };
  if (aiming) return dated(snapshot, card);

  const { userId } = at(match.seats, seat);
  const room = privateRoomOf(snapshot, seat);
  const open = [...(game.rules.room(match.state, seat) === FLOOR ? [FLOOR] : []), ...(room?.open ? [room] : [])];
  const query = queryOnPanel(snapshot, seat);
  const buttons: Button[] = [
    ...(match.relay ? open : []).map((each) => writeButton(snapshot, each)),
    ...(talkRoomOf(snapshot, seat) ? [talkButton(snapshot)] : []),
    ...(userId && game.rules.isOut?.(match.state, seat) ? watchButtons(snapshot, userId) : []),
    rulesButton(snapshot),
    moreButton(snapshot),
    ...query.buttons,
  ];
  const chat = room ? chatExcerpt(snapshot, room, CHAT_SIZE - sizeOfLines(query.lines), 1).lines : [];
  const atRisk = match.offers.some((offer) => offer.seat === seat && offer.quits);
  if (atRisk) buttons.push({ ...hereButton(snapshot), style: 'success' });
  const lines = paragraphs(atRisk ? [words.seats.yoursOnOffer] : [], card.lines, chat, query.lines);
  return dated(snapshot, { ...card, lines, rows: [...(card.rows ?? []), ...buttonRows(buttons)] });
}
