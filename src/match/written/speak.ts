import { FLOOR } from '../../games/contract.js';
import type { Draft } from '../play/draft.js';
import { checkText, giveSpeech, relay } from '../play/talk.js';
import { limits } from '../state/limits.js';
import type { Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { privateRoomOf, roomKey } from '../state/rooms.js';
import { running, seatedAs } from '../state/snapshot.js';
import { hearSpoken } from './table-talk.js';

/**
 * `roomId` is where the form said the line would go. It is checked against the speaker's room now, so that a line
 * meant for one room can never land in another because the phase turned while it was being typed.
 */
export function speak(draft: Draft, person: Person, typed: string, roomId: string): void {
  running(draft);
  const seat = seatedAs(draft, person);
  if (roomId === FLOOR.id) {
    giveSpeech(draft, seat, typed);
    hearSpoken(draft, seat, typed);
    return;
  }
  const room = privateRoomOf(draft, seat);
  if (!room?.open || roomKey(room) !== roomId) throw new Refusal(draft.words.play.noRoom);
  relay(draft, room, seat, checkText(draft, typed, limits.chatLength));
  hearSpoken(draft, seat, typed, room);
}
