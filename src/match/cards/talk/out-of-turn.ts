import type { Seat } from '../../../games/contract.js';
import { type Card, notice, withButtons } from '../../../lib/card.js';
import { shortList } from '../../../lib/pages.js';
import { seatOf } from '../../state/seats.js';
import { running, type Snapshot } from '../../state/snapshot.js';
import { panelButton } from '../buttons.js';
import { renderContext } from '../render-context.js';

const ROOM_FOR_NAMES = 400;

/** For somebody who is out, and has written in the channel. A server that has chat switched off has no lounge. */
export function outOfTurnCard(snapshot: Snapshot, seat: Seat): Card {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const { reminder, lounge } = words.written.outOfTurn;
  const room = game.rules.room(match.state, seat);
  const button = match.relay && room && game.wording.about(match.language).rooms?.[room.id]?.button;
  return withButtons(notice(reminder, ...(button ? [lounge(button)] : [])), panelButton(snapshot));
}

/** The desk's line that names them, if there are any. */
export function outOfTurnTalkers(snapshot: Snapshot): string[] {
  const [match, { words }] = [running(snapshot), snapshot];
  const names = match.talkedOutOfTurn.flatMap((id) => seatOf(match, id) ?? []).map(renderContext(snapshot).name);
  return names.length === 0 ? [] : [words.written.outOfTurn.desk(shortList(names, ROOM_FOR_NAMES, words.lobby.more))];
}
