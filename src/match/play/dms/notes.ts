import type { Seat } from '../../../games/contract.js';
import { type Card, notice, withButtons } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { panelButton } from '../../cards/buttons.js';
import { renderContext } from '../../cards/render-context.js';
import { controlId, randomKey } from '../../state/ids.js';
import { isFaulty, type Running } from '../../state/match.js';
import type { Post } from '../../state/outgoing.js';
import { phaseKey } from '../../state/phase.js';
import { seatOf } from '../../state/seats.js';
import { phaseName, running } from '../../state/snapshot.js';
import type { Note } from '../../state/standing.js';
import { retire } from '../boards.js';
import { type Draft, onlyMoved } from '../draft.js';
import { sendDm } from '../post.js';
import { fingerprint } from './fingerprint.js';

interface Kind {
  /** Asked only while the game runs and the seat is still its reader's. */
  isTrue(draft: Draft, note: Note, match: Running): boolean;
  /** What it should show, for a kind that can change while it is true. */
  card?(draft: Draft): Card;
}

function takesMoves({ phase }: Running, note: Note): boolean {
  return phaseKey(phase) === phaseKey(note.phase) && phase.clock.is !== 'held';
}

/** A question is settled by its reader's next move, and spoiled by anyone's leaving. */
function questionBasis(draft: Draft, { seats }: Pick<Note, 'seats'>): string {
  const match = running(draft);
  return [draft.game.rules.playing(match.state).length, ...seats.map((seat) => at(match.seats, seat).lastInput)].join();
}

export function reminderCard(draft: Draft): Card {
  const [match, { words }] = [running(draft), draft];
  return withButtons(
    notice(words.play.reminder(phaseName(draft, match.phase)), renderContext(draft).clock),
    { ...panelButton(draft), style: 'primary' },
    { id: controlId('reminders', match.id, 'off'), label: words.play.remindersOff },
  );
}

const kinds: Record<Note['kind'], Kind> = {
  reminder: { isTrue: (_, note, match) => takesMoves(match, note), card: reminderCard },
  question: { isTrue: (draft, note, match) => takesMoves(match, note) && note.basis === questionBasis(draft, note) },
  warning: { isTrue: (_, { seats }, { offers }) => offers.some(({ seat, quits }) => quits && seats.includes(seat)) },
  prod: {
    isTrue: ({ game }, { seats }, match) =>
      seats.some(
        (seat) =>
          at(match.seats, seat).strikes > 0 &&
          !match.offers.some((offer) => offer.seat === seat) &&
          game.rules.playing(match.state).includes(seat),
      ),
  },
};

function retireNote(draft: Draft, { kind, key, userId, phase, otherwiseIn }: Note): void {
  const { match, words } = draft;
  const card = withButtons(notice(words.play.past[kind](phaseName(draft, phase))), panelButton(draft));
  if (userId === null) {
    retire(draft, key, card);
    return;
  }
  const otherwise = otherwiseIn
    ? { guildId: match.guildId, channelId: otherwiseIn, post: { card }, board: replyKey(key) }
    : undefined;
  sendDm(draft, userId, card, 'edit', { board: key, unhurried: true, otherwise });
}

/** It is a board of the channel, so it names nobody and is left behind when the game moves. */
function replyKey(key: string): string {
  return `reply.${key.split('.').at(-1)}`;
}

/** Gives the key to send it under. A reader keeps only their newest note of each kind. */
function keep(draft: Draft, details: Omit<Note, 'key'>): string {
  const { match } = draft;
  const { kind, userId, phase } = details;
  const key = `${userId === null ? kind : `@${userId}`}.${randomKey(6)}`;
  match.notes.push({ ...details, key, phase: { kind: phase.kind, number: phase.number } });
  if (userId === null) match.boards[key] = '';
  return key;
}

/** A DM to a seat's holder that is retired once it is no longer true. Only a `loud` one notifies. */
export function sendNote(
  draft: Draft,
  seat: Seat,
  note: Pick<Note, 'kind' | 'phase'>,
  card: Card,
  loud: boolean,
): void {
  const { userId } = at(draft.match.seats, seat);
  if (!userId) return;
  const basis = kinds[note.kind].card && fingerprint(draft, card);
  const board = keep(draft, { ...note, userId, seats: [seat], basis });
  sendDm(draft, userId, card, note.kind === 'reminder' ? 'remind' : 'send', { board, silent: !loud });
}

export function announceNote(draft: Draft, note: Pick<Note, 'kind' | 'phase' | 'seats'>, card: Card): void {
  const post = { card: withButtons(card, panelButton(draft)), silent: true };
  const board = keep(draft, { ...note, userId: null });
  draft.outgoing.push({ how: 'send', to: { channelId: draft.match.channelId }, post, board });
}

function offersMove({ card }: Post): boolean {
  return (card?.rows ?? []).flat().some(({ id }) => /^(move|aim):/.test(id));
}

/** Any other DM with a move on it is a question, whatever sent it. */
function keepQuestions(draft: Draft, match: Running): void {
  for (const message of draft.outgoing) {
    if (!('post' in message) || !('userId' in message.to) || message.board || !offersMove(message.post)) continue;
    const { to, otherwise } = message;
    const seats = [seatOf(match, to.userId) ?? []].flat();
    const otherwiseIn = otherwise && offersMove(otherwise.post) ? otherwise.channelId : undefined;
    const basis = questionBasis(draft, { seats });
    message.board = keep(draft, { kind: 'question', userId: to.userId, seats, phase: match.phase, basis, otherwiseIn });
    if (otherwise && otherwiseIn) otherwise.board = replyKey(message.board);
  }
}

function stands(draft: Draft, note: Note): boolean {
  const { match } = draft;
  if (match.status !== 'running') return false;
  const isTheirs = note.userId === null || note.seats.some((seat) => at(match.seats, seat).userId === note.userId);
  return isTheirs && kinds[note.kind].isTrue(draft, note, match);
}

function redrawNote(draft: Draft, note: Note): void {
  const card = kinds[note.kind].card?.(draft);
  const basis = card && fingerprint(draft, card);
  if (!card || !note.userId || basis === note.basis) return;
  note.basis = basis;
  sendDm(draft, note.userId, card, 'edit', { board: note.key, unhurried: true });
}

export function syncNotes(draft: Draft): void {
  const { match } = draft;
  if (isFaulty(match)) return;
  if (match.status === 'running') keepQuestions(draft, match);
  const slot = ({ kind, userId, key }: Note): string => (userId === null ? key : `${kind} ${userId}`);
  const newest = new Map(match.notes.map((note) => [slot(note), note]));
  const kept = new Set([...newest.values()].filter((note) => stands(draft, note)));
  for (const note of match.notes) {
    if (!kept.has(note)) retireNote(draft, note);
    else if (!onlyMoved(draft)) redrawNote(draft, note);
  }
  match.notes = [...kept];
}
