import { FLOOR, type Room, type Seat } from '../../games/contract.js';
import type { Card } from '../../lib/card.js';
import { literal, oneLine } from '../../lib/text.js';
import { renderContext } from '../cards/render-context.js';
import { limits, patience } from '../state/limits.js';
import { type Person, paceOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { holdersOf, usersAt } from '../state/seats.js';
import { inSecretPhase, running, type Snapshot, seatedAs } from '../state/snapshot.js';
import type { OpenPhase } from '../state/time/phase.js';
import type { Draft } from './draft.js';
import { announceFor } from './post.js';
import { noteActivity } from './seats/idleness.js';

/** More than a panel can show. */
const LINES_KEPT_PER_ROOM = 40;

export function checkText({ words }: Draft, typed: string, most: number): string {
  const text = oneLine(typed);
  if (text === '') throw new Refusal(words.play.empty);
  if (text.length > most) throw new Refusal(words.play.tooLong(text.length, most));
  return text;
}

/** For the phase that follows the open one: whoever has the floor now may be halfway through a speech. */
export function graceFor(draft: Draft): OpenPhase['grace'] {
  const [match, { game, now }] = [running(draft), draft];
  const seats = game.rules.playing(match.state).filter((seat) => game.rules.room(match.state, seat) === FLOOR);
  const until = now + patience.lateSpeech[paceOf(match)];
  return seats.length > 0 ? { until, seats, speeches: match.phase.spent.speeches } : undefined;
}

/** The speeches that a seat's would count among, or null if it has no floor. */
function floorOf(draft: Draft, seat: Seat): Seat[] | null {
  const [{ state, phase }, { game, now }] = [running(draft), draft];
  if (game.rules.room(state, seat) === FLOOR) return phase.spent.speeches;
  const { grace } = phase;
  const isLate = grace?.seats.includes(seat) && now <= grace.until && game.rules.playing(state).includes(seat);
  return grace && isLate && !inSecretPhase(draft) ? grace.speeches : null;
}

export function speechCard(snapshot: Snapshot, seat: Seat, markdown: string): Card {
  return { lines: [snapshot.words.play.speech(renderContext(snapshot).name(seat)), `> ${markdown}`], tone: 'day' };
}

function giveSpeech(draft: Draft, seat: Seat, typed: string): void {
  const { play } = draft.words;
  const speeches = floorOf(draft, seat);
  if (!speeches) throw new Refusal(play.noFloor);
  const text = checkText(draft, typed, limits.speechLength);
  if (speeches.filter((each) => each === seat).length >= limits.speechesPerNominee) {
    throw new Refusal(play.spokenEnough(limits.speechesPerNominee));
  }
  speeches.push(seat);
  noteActivity(draft, seat);
  announceFor(draft, usersAt(draft.match, [seat])[0], speechCard(draft, seat, literal(text)));
}

/**
 * `roomId` is where the form said the line would go. It is checked against the speaker's room now, so that a line
 * meant for one room can never land in another because the phase turned while it was being typed.
 */
export function speak(draft: Draft, person: Person, typed: string, roomId: string): void {
  const [match, { game, words }] = [running(draft), draft];
  const seat = seatedAs(draft, person);
  if (roomId === FLOOR.id) {
    giveSpeech(draft, seat, typed);
    return;
  }
  const room = game.rules.room(match.state, seat);
  if (!room?.open || (room.button ?? room.id) !== roomId) throw new Refusal(words.play.noRoom);
  relay(draft, room, seat, checkText(draft, typed, limits.chatLength));
}

export function relay(draft: Draft, room: Room, seat: Seat, text: string): void {
  const match = running(draft);
  match.chat.push({ room: room.id, seat, place: holdersOf(match, seat).length - 1, text });
  const dropped = match.chat.filter((line) => line.room === room.id).slice(0, -LINES_KEPT_PER_ROOM);
  match.chat = match.chat.filter((line) => !dropped.includes(line));
  draft.acted.push(seat);
}
