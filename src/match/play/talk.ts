import { literal, oneLine } from '../../lib/text.js';
import { roomKey } from '../cards/panel.js';
import { renderContext } from '../cards/render-context.js';
import { limits } from '../state/limits.js';
import type { Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { running, seatedAs } from '../state/snapshot.js';
import type { Draft } from './draft.js';
import { noteActivity } from './idleness.js';
import { announce, postPanels } from './post.js';

/** More than a panel can show. */
const LINES_KEPT_PER_ROOM = 40;

export function checkText({ words }: Draft, typed: string, most: number): string {
  const text = oneLine(typed);
  if (text === '') throw new Refusal(words.play.empty);
  if (text.length > most) throw new Refusal(words.play.tooLong(text.length, most));
  return text;
}

/**
 * `roomId` is where the form said the line would go. It is checked against the speaker's room now, so that a line meant for
 * the cartel can never land in the channel, or in the lounge, because the phase turned while it was being typed.
 */
export function speak(draft: Draft, person: Person, typed: string, roomId: string): void {
  const [match, { game, words }] = [running(draft), draft];
  const { speeches } = match.phase;
  const seat = seatedAs(draft, person);
  const room = game.rules.room(match.state, seat);
  if (!room?.open || roomKey(room) !== roomId)
    throw new Refusal(roomId === 'floor' ? words.play.noFloor : words.play.noRoom);

  if (room.public) {
    const text = checkText(draft, typed, limits.speechLength);
    if (speeches.filter((each) => each === seat).length >= limits.speechesPerNominee) {
      throw new Refusal(words.play.spokenEnough(limits.speechesPerNominee));
    }
    speeches.push(seat);
    noteActivity(draft, seat);
    announce(draft, { lines: [words.play.speech(renderContext(draft).name(seat)), `> ${literal(text)}`], tone: 'day' });
    return;
  }
  match.chat.push({ room: room.id, seat, text: checkText(draft, typed, limits.chatLength) });
  const dropped = match.chat.filter((line) => line.room === room.id).slice(0, -LINES_KEPT_PER_ROOM);
  match.chat = match.chat.filter((line) => !dropped.includes(line));
  postPanels(draft, room.members, 'edit');
}
