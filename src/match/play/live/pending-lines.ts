import { FLOOR, type Room, type Seat } from '../../../games/contract.js';
import { type Button, type Card, notice, paragraphs, withButtons } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { belongingTo } from '../../../lib/tags.js';
import { literal } from '../../../lib/text.js';
import { panelButton } from '../../cards/buttons.js';
import { limits } from '../../state/limits.js';
import type { Person } from '../../state/match.js';
import { controlId } from '../../state/messages/ids.js';
import { dmName, type Shown } from '../../state/messages/shown.js';
import { Refusal } from '../../state/refusal.js';
import { roomKey, roomWords } from '../../state/rooms.js';
import { seatOf } from '../../state/seats.js';
import { phaseName, running, seatedAs } from '../../state/snapshot.js';
import { phaseKey } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { dmPost } from '../post.js';
import { openRoomsOf } from '../talk.js';
import { feature, liveDm, ownerOf, shownOfKind } from './feature.js';
import { questionBasis } from './notes.js';
import { close, show } from './reconcile.js';

/*
 * A line that was written by DM waits for a tap. Its text is kept with the live message that offers to send it, so it
 * goes when that closes: at the tap, when the phase ends, or when its writer no longer has the room.
 */

type Pending = NonNullable<Shown['pending']>;

const KIND = 'line';

function kindOf(id: string): string {
  return `${KIND}.${id}`;
}

function quote(userId: string, { text }: Pending): string {
  return belongingTo([userId], `> ${literal(text)}`);
}

/** Those that it was offered for, and that its writer can still speak in. */
function roomsFor(draft: Draft, userId: string, { phase, pending }: Shown): Room[] {
  const { match } = draft;
  const seat = seatOf(match, userId);
  if (match.status !== 'running' || !match.relay || seat === null) return [];
  if (!phase || phaseKey(phase) !== phaseKey(match.phase)) return [];
  return openRoomsOf(draft, seat).filter(({ id }) => pending?.rooms.includes(id));
}

/** `question` is what the line is asked about as a move. */
function offerCard(draft: Draft, userId: string, pending: Pending, rooms: Room[], question?: Card): Card {
  const text = draft.words.rooms;
  const buttons = rooms.map(
    (room): Button => ({
      id: controlId('send', draft.match.id, pending.id, roomKey(room)),
      label: roomWords(draft, room.id).send,
      style: 'success',
    }),
  );
  const offer = [question ? text.orSend : text.offer, quote(userId, pending)];
  if (rooms.includes(FLOOR)) offer.push(text.speechIsPublic);
  if (!question) return withButtons({ ...notice(...offer), rows: [buttons] }, panelButton(draft));
  return { ...question, lines: paragraphs(question.lines, offer), rows: [buttons, ...(question.rows ?? [])] };
}

/** Changes when buttons for a move could have stopped being true. */
function basisOf(draft: Draft, seats: Seat[] | undefined, rooms: Room[]): string {
  return [questionBasis(draft, seats), running(draft).phase.clock.is === 'held', rooms.length].join();
}

export const pendingLines = feature({
  kind: KIND,
  everyInput: true,
  wanted: (draft) =>
    shownOfKind(draft, KIND).flatMap(([, shown]) => {
      const { to, pending, seats } = shown;
      if (!pending || !('userId' in to)) return [];
      const rooms = roomsFor(draft, to.userId, shown);
      if (rooms.length === 0) return [];
      // The line outlasts the question about it as a move.
      const basis = basisOf(draft, seats, rooms);
      const draw = basis === shown.basis ? undefined : () => offerCard(draft, to.userId, pending, rooms);
      return { ...liveDm(draft, to.userId, kindOf(pending.id), draw), basis };
    }),
  closed: (draft, { phase }) =>
    withButtons(notice(draft.words.rooms.unsent(phase ? phaseName(draft, phase) : '')), panelButton(draft)),
});

/** Answers a DM, whose Discord id is `id`, with a button for each room that its writer can speak in. */
export function offerToSend(draft: Draft, seat: Seat, { id, text }: Omit<Pending, 'rooms'>, question?: Card): void {
  const { seats, phase } = running(draft);
  const [owner, userId, rooms] = [ownerOf(draft), at(seats, seat).userId ?? '', openRoomsOf(draft, seat)];
  const pending = { id, text, rooms: rooms.map((room) => room.id) };
  show(owner, pendingLines, {
    ...liveDm(draft, userId, kindOf(id), () => offerCard(draft, userId, pending, rooms, question)),
    opening: { priority: 'first' },
    phase: { kind: phase.kind, number: phase.number },
    seats: [seat],
    basis: basisOf(draft, [seat], rooms),
    pending,
  });
  const theirs = shownOfKind(draft, KIND).filter(([, { to }]) => 'userId' in to && to.userId === userId);
  for (const [name] of theirs.slice(0, -limits.pendingLines))
    close(owner, name, (was) => pendingLines.closed(draft, was, 'over'));
}

interface Tap {
  /** The DM's Discord id. */
  line: string;
  /** As the button's id names it. */
  room: string;
  /** The tap's own Discord id. */
  id: string;
}

/** Passes a line on, and has it heard. That takes the reader, which sits above this layer. */
type Speak = (draft: Draft, person: Person, text: string, room: string) => void;

/** Returns what the offer turns into. */
export function sendPending(draft: Draft, person: Person, tap: Tap, speak: Speak): Card {
  const [match, { words }] = [running(draft), draft];
  const player = at(match.seats, seatedAs(draft, person));
  const name = dmName(person.id, kindOf(tap.line));
  const shown = match.shown[name];
  const room = shown && roomsFor(draft, person.id, shown).find((each) => roomKey(each) === tap.room);
  if (!shown?.pending || !room) throw new Refusal(words.rooms.gone);
  speak(draft, person, shown.pending.text, tap.room);
  const lines = [roomWords(draft, room.id).sent, quote(person.id, shown.pending)];
  const phase = phaseKey(match.phase);
  if (room !== FLOOR && (player.talksTo?.room !== room.id || player.talksTo.phase !== phase)) {
    player.talksTo = { room: room.id, phase, since: tap.id };
    lines.push(words.rooms.straightOn(phaseName(draft, match.phase)));
  }
  const card = withButtons(notice(...lines), panelButton(draft));
  close(ownerOf(draft), name, () => ({ post: dmPost(draft, card) }));
  return card;
}
