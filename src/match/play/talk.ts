import { FLOOR, type Room, type Seat } from '../../games/contract.js';
import type { Card } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { literal, oneLine } from '../../lib/text.js';
import { renderContext } from '../cards/render-context.js';
import { lineCard } from '../cards/talk/chat.js';
import { limits, patience } from '../state/limits.js';
import { type ChatLine, paceOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { privateRoomOf } from '../state/rooms.js';
import { holdersOf, usersAt } from '../state/seats.js';
import { inSecretPhase, running, type Snapshot } from '../state/snapshot.js';
import type { OpenPhase } from '../state/time/phase.js';
import type { Draft } from './draft.js';
import { announceFor, sendDm } from './post.js';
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
function floorOf(snapshot: Snapshot, seat: Seat): readonly Seat[] | null {
  const [{ state, phase }, { game, now }] = [running(snapshot), snapshot];
  if (game.rules.room(state, seat) === FLOOR) return phase.spent.speeches;
  const { grace } = phase;
  const isLate = grace?.seats.includes(seat) && now <= grace.until && game.rules.playing(state).includes(seat);
  return grace && isLate && !inSecretPhase(snapshot) ? grace.speeches : null;
}

/** Where a seat can speak now. */
export function openRoomsOf(snapshot: Snapshot, seat: Seat): Room[] {
  const room = privateRoomOf(snapshot, seat);
  return [...(floorOf(snapshot, seat) ? [FLOOR] : []), ...(room?.open ? [room] : [])];
}

export function speechCard(snapshot: Snapshot, seat: Seat, markdown: string): Card {
  return { lines: [snapshot.words.play.speech(renderContext(snapshot).name(seat)), `> ${markdown}`], tone: 'day' };
}

export function giveSpeech(draft: Draft, seat: Seat, typed: string): void {
  const [{ phase }, { play }] = [running(draft), draft.words];
  const speeches = [phase.spent.speeches, phase.grace?.speeches].find((each) => each === floorOf(draft, seat));
  if (!speeches) throw new Refusal(play.noFloor);
  const text = checkText(draft, typed, limits.speechLength);
  if (speeches.filter((each) => each === seat).length >= limits.speechesPerNominee) {
    throw new Refusal(play.spokenEnough(limits.speechesPerNominee));
  }
  speeches.push(seat);
  noteActivity(draft, seat);
  announceFor(draft, usersAt(draft.match, [seat])[0], speechCard(draft, seat, literal(text)));
}

/** A person's line notifies each reader who has looked since their last notification. A computer's never does. */
function sendToMembers(draft: Draft, room: Room, line: ChatLine): void {
  const { seats } = draft.match;
  for (const reader of room.members.filter((seat) => seat !== line.seat).map((seat) => at(seats, seat))) {
    if (!reader.userId) continue;
    const notifies = !reader.unseen && at(seats, line.seat).computer === null;
    if (notifies) reader.unseen = true;
    const lead = notifies ? draft.words.play.news : undefined;
    sendDm(draft, reader.userId, lineCard(draft, room, line, notifies), { lead });
  }
}

/** At a live table, where phones can be seen, a line only changes its readers' panels. */
export function relay(draft: Draft, room: Room, seat: Seat, text: string): void {
  const match = running(draft);
  const line = { room: room.id, seat, place: holdersOf(match, seat).length - 1, text };
  match.chat.push(line);
  const dropped = match.chat.filter((each) => each.room === room.id).slice(0, -LINES_KEPT_PER_ROOM);
  match.chat = match.chat.filter((each) => !dropped.includes(each));
  draft.acted.push(seat);
  if (paceOf(match) === 'async') sendToMembers(draft, room, line);
}
