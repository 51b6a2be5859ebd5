import { FLOOR, type RenderContext, type Seat } from '../../../games/contract.js';
import type { ComputerTurn, Remark } from '../../../games/voice.js';
import { at } from '../../../lib/lists.js';
import { belongingTo, taggedIn } from '../../../lib/tags.js';
import { talkButton } from '../../cards/buttons.js';
import { renderContext, unmarked } from '../../cards/render-context.js';
import type { Post } from '../../state/messages/outgoing.js';
import { privateRoomOf } from '../../state/rooms.js';
import { livingPeople, lonePerson, running } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { announceNote } from '../live/notes.js';
import { addressOf, announce, announceLine } from '../post.js';
import { relay, speechCard } from '../talk.js';
import { remember, saidBefore } from './memory.js';

/** A computer that was asked something has the id of the question, where that was a message. */
type Answering = Pick<Post, 'replyTo'>;

export function turnOf(draft: Draft, seat: Seat, round: number): ComputerTurn {
  const match = running(draft);
  const people = livingPeople(draft);
  const patient = round === 0 && draft.game.rules.awaited(match.state).some((each) => people.includes(each));
  return {
    lonePerson: lonePerson(draft),
    level: match.alone?.level,
    random: draft.random,
    character: at(match.seats, seat).computer ?? 0,
    turn: round,
    patient,
    said: saidBefore(draft, privateRoomOf(draft, seat)),
  };
}

/** A room keeps its lines as plain text, so names go into them as they are. */
export function voiceContext(draft: Draft, inRoom: boolean): RenderContext {
  const context = renderContext(draft);
  const name = inRoom ? context.label : context.name;
  return { ...context, name: (who) => unmarked(draft, name(who)) };
}

/** Unasked, a computer has one line a phase in its room. */
function sayInRoom(draft: Draft, seat: Seat, { text, memo }: Remark, asked: boolean): void {
  const { roomLines } = running(draft).phase.spent;
  const room = privateRoomOf(draft, seat);
  if (!room?.open || (roomLines.includes(seat) && !asked)) return;
  if (!roomLines.includes(seat)) roomLines.push(seat);
  remember(draft, { seat, prompted: true, room: room.id, memo });
  relay(draft, room, seat, text);
}

/** It goes with anybody whom it names, if they are forgotten. */
export function lineOf(draft: Draft, seat: Seat, text: string): string {
  return belongingTo(taggedIn(text), `**${renderContext(draft).name(seat)}:** ${text}`);
}

export function utter(draft: Draft, seat: Seat, remark: Remark, answering?: Answering): void {
  const { text, memo, inRoom, group } = remark;
  if (inRoom) {
    sayInRoom(draft, seat, remark, answering !== undefined);
    return;
  }
  const hasFloor = !answering && draft.game.rules.room(running(draft).state, seat) === FLOOR;
  remember(draft, { seat, prompted: hasFloor || answering !== undefined, memo });
  if (hasFloor) {
    const card = speechCard(draft, seat, text);
    announce(draft, { ...card, lines: card.lines.map((line) => belongingTo(taggedIn(text), line)) });
    return;
  }
  announceLine(draft, lineOf(draft, seat, text), [], addressOf(draft, group), answering?.replyTo);
}

/** The `hint` and the button go when the phase closes, and the line stays. */
export function announceWithTalk(
  draft: Draft,
  line: string,
  hint: string,
  opening: Pick<Post, 'replyTo' | 'ping'>,
): void {
  const card = { lines: [line, hint], rows: [[talkButton(draft)]], plain: true as const };
  announceNote(draft, 'talk', card, { lines: [line], opening });
}
