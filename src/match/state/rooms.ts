import type { Room, RoomWords, Seat } from '../../games/contract.js';
import { belongingTo, belongsTo, ownersIn } from '../../lib/tags.js';
import { seatOf } from './seats.js';
import type { Snapshot } from './snapshot.js';

export function privateRooms({ match, game }: Snapshot): Room[] {
  return (match.status === 'running' && game.rules.rooms?.(match.state)) || [];
}

/** Open or not. A seat that has the floor is still in it. */
export function privateRoomOf(snapshot: Snapshot, seat: Seat): Room | undefined {
  return privateRooms(snapshot).find(({ members }) => members.includes(seat));
}

export function roomWords({ match, game }: Snapshot, roomId: string): RoomWords {
  const text = game.wording.about(match.language).rooms?.[roomId];
  if (!text) throw new Error(`The room ${roomId} has no wording`);
  return text;
}

/** What a button's id calls it. */
export function roomKey({ id, button }: Room): string {
  return button ?? id;
}

const ROOM = 'room_';

/** Tags a line of a card, so that the outbox can leave it out for somebody who has left the room by then. */
export function fromRoom({ id }: Room, line: string): string {
  return belongingTo([ROOM + id], line);
}

export function isFromRoom(line: string): boolean {
  return ownersIn(line).some((id) => id.startsWith(ROOM));
}

/** Those of a card's lines that this person may read now. */
export function stillReadable(snapshot: Snapshot, userId: string, lines: string[]): string[] {
  const seat = seatOf(snapshot.match, userId);
  const narrates = snapshot.match.narrator?.id === userId;
  const theirs = privateRooms(snapshot).filter(({ members }) => narrates || (seat !== null && members.includes(seat)));
  return lines.filter((line) => !isFromRoom(line) || theirs.some(({ id }) => belongsTo(ROOM + id, line)));
}
