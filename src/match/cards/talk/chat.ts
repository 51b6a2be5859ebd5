import type { Room } from '../../../games/contract.js';
import { type Card, paragraphs } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { sizeOf } from '../../../lib/pages.js';
import { belongingTo, untagged } from '../../../lib/tags.js';
import { literal, nameOf } from '../../../lib/text.js';
import { ownersOf } from '../../state/authors.js';
import { personIn } from '../../state/holders.js';
import type { ChatLine } from '../../state/match.js';
import { fromRoom, privateRooms, roomWords } from '../../state/rooms.js';
import { holderLabel, holdersOf, labelsOf } from '../../state/seats.js';
import { running, type Snapshot } from '../../state/snapshot.js';
import { panelButton } from '../buttons.js';

/** A line is never shown as its seat's present holder's unless they wrote it. */
function authorOf({ match, words }: Snapshot, { seat, place }: ChatLine, labels: string[]): string {
  if (place === undefined) return words.play.seat(seat + 1);
  const holders = holdersOf(match, seat);
  const name = nameOf({ id: personIn(at(holders, place)), name: holderLabel(match, seat, place, labels) });
  return place === holders.length - 1 ? name : words.play.earlierHolder(name);
}

function quoted(snapshot: Snapshot, line: ChatLine, labels: string[]): string {
  const text = `> **${authorOf(snapshot, line, labels)}:** ${literal(line.text)}`;
  return belongingTo(ownersOf(running(snapshot), line), text);
}

export function sizeOfLines(lines: string[]): number {
  return sizeOf(untagged(lines.join('\n')));
}

interface Excerpt {
  lines: string[];
  /** Some of what is kept did not fit. */
  cut: boolean;
}

/** A room's newest lines under its title: as many as fit in `size`, and at least `fewest`. */
export function chatExcerpt(snapshot: Snapshot, room: Room, size: number, fewest = 0): Excerpt {
  const all = running(snapshot).chat.filter((line) => line.room === room.id);
  if (all.length === 0) return { lines: [], cut: false };
  const [labels, { title = '' }] = [labelsOf(snapshot.match), roomWords(snapshot, room.id)];
  const shown: string[] = [];
  let used = title.length;
  for (const line of all.toReversed()) {
    const text = quoted(snapshot, line, labels);
    used += sizeOfLines([text]) + 1;
    if (used > size && shown.length >= fewest) break;
    shown.unshift(text);
  }
  const lines = shown.length === 0 ? [] : [title, ...shown];
  return { lines: lines.map((line) => fromRoom(room, line)), cut: shown.length < all.length };
}

/** For a narrator. The rooms that have been written in share `size` equally. */
export function allChat(snapshot: Snapshot, size: number): Excerpt {
  const { chat } = running(snapshot);
  const rooms = privateRooms(snapshot).filter(({ id }) => chat.some(({ room }) => room === id));
  const excerpts = rooms.map((room) => chatExcerpt(snapshot, room, size / rooms.length));
  return { lines: paragraphs(...excerpts.map(({ lines }) => lines)), cut: excerpts.some(({ cut }) => cut) };
}

/** One line as a DM of its own. The `first` since its reader looked says how to answer. All of it goes with its author. */
export function lineCard(snapshot: Snapshot, room: Room, line: ChatLine, first: boolean): Card {
  const owners = ownersOf(running(snapshot), line);
  const lines = [
    belongingTo(owners, `-# ${roomWords(snapshot, room.id).title}`),
    quoted(snapshot, line, labelsOf(snapshot.match)),
    ...(first ? [belongingTo(owners, snapshot.words.rooms.howToAnswer)] : []),
  ];
  return {
    lines: lines.map((each) => fromRoom(room, each)),
    rows: first ? [[panelButton(snapshot)]] : [],
    tone: 'night',
  };
}
