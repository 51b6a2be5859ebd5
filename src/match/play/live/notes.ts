import type { PhaseName, Seat } from '../../../games/contract.js';
import { type Card, notice, withButtons } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { MINUTE } from '../../../lib/time/units.js';
import { panelButton } from '../../cards/buttons.js';
import { renderContext } from '../../cards/render-context.js';
import { type Topic, topicCard } from '../../cards/talk/topics.js';
import type { Running } from '../../state/match.js';
import { controlId, randomKey } from '../../state/messages/ids.js';
import { type Address, type Message, type Post, placeOf } from '../../state/messages/outgoing.js';
import { dmName, type Shown } from '../../state/messages/shown.js';
import { seatOf, usersAt } from '../../state/seats.js';
import { inSecretPhase, listeners, phaseName, running } from '../../state/snapshot.js';
import { phaseKey } from '../../state/time/phase.js';
import type { Words } from '../../words/index.js';
import { type Draft, onlyMoved } from '../draft.js';
import { dmPost, placesOfPlay, sendDm } from '../post.js';
import { feature, fingerprint, type GameFeature, ownerOf, shownOfKind } from './feature.js';
import { type Live, show } from './reconcile.js';

/* A note is sent because something happened, and stays live for as long as what it says is true. */

interface Note {
  /** Asked only while the game runs and, for a DM, the seat is still its reader's. */
  isTrue(draft: Draft, note: Shown, match: Running): boolean;
  /** For a kind that can change while it is true. */
  draw?(draft: Draft, note: Pick<Shown, 'lines' | 'basis'>): Card;
  /** A public move can change it too. */
  followsMoves?: true;
  /** It is a line of text, and stays one when it closes. */
  plain?: true;
}

type Kind = keyof Words['play']['past'] | 'clock' | 'topic' | 'talk';

function takesMoves({ phase }: Running, note: Shown): boolean {
  return note.phase !== undefined && phaseKey(phase) === phaseKey(note.phase) && phase.clock.is !== 'held';
}

/** A question is settled by its reader's next move, and spoiled by anyone's leaving. */
export function questionBasis(draft: Draft, seats: Seat[] = []): string {
  const match = running(draft);
  return [draft.game.rules.playing(match.state).length, ...seats.map((seat) => at(match.seats, seat).lastInput)].join();
}

/** It has no more to say than its notification does. */
export function reminderCard(draft: Draft): Card {
  const [match, { words }] = [running(draft), draft];
  return withButtons(
    { lines: [words.play.reminder(phaseName(draft, match.phase)), renderContext(draft).clock], plain: true },
    { ...panelButton(draft), style: 'primary' },
    { id: controlId('reminders', match.id, 'off'), label: words.play.remindersOff },
  );
}

function clockCard(draft: Draft, { lines = [] }: Pick<Shown, 'lines'>): Card {
  return withButtons(notice(...lines, renderContext(draft).clock), panelButton(draft));
}

/** An answer's basis is its topic, and when it was posted. */
function topicBasis({ basis = '' }: Pick<Shown, 'basis'>): { topic: Topic; postedAt: number } {
  const [topic, postedAt] = basis.split(' ');
  return { topic: topic as Topic, postedAt: Number(postedAt) };
}

const kinds: Record<Kind, Note> = {
  reminder: { isTrue: (_, note, match) => takesMoves(match, note), draw: reminderCard },
  question: {
    isTrue: (draft, note, match) => takesMoves(match, note) && note.basis === questionBasis(draft, note.seats),
  },
  warning: { isTrue: (_, { seats }, { offers }) => offers.some(({ seat, quits }) => quits && seats?.includes(seat)) },
  prod: {
    isTrue: ({ game }, { seats = [] }, match) =>
      seats.some(
        (seat) =>
          at(match.seats, seat).strikes > 0 &&
          !match.offers.some((offer) => offer.seat === seat) &&
          game.rules.playing(match.state).includes(seat),
      ),
  },
  cue: {
    isTrue: (_, note, match) => takesMoves(match, note) && !match.pause && match.phase.spent.cue,
    plain: true,
  },
  clock: { isTrue: (_, note, match) => takesMoves(match, note), draw: clockCard },
  talk: { isTrue: (draft, note, match) => takesMoves(match, note) && listeners(draft).length > 0 },
  topic: {
    isTrue: (_, note, { phase }) => note.phase !== undefined && phaseKey(note.phase) === phaseKey(phase),
    draw: (draft, note) => topicCard(draft, topicBasis(note).topic),
    followsMoves: true,
  },
};

function stands(draft: Draft, note: Shown, { isTrue }: Note): boolean {
  const { match, movedFrom } = draft;
  const { to, seats = [] } = note;
  if (match.status !== 'running') return false;
  const isThere = 'userId' in to ? usersAt(match, seats).includes(to.userId) : to.channelId !== movedFrom;
  return isThere && isTrue(draft, note, match);
}

function liveNote(draft: Draft, name: string, to: Address, draw?: () => Card): Live {
  const post = draw && (() => ('userId' in to ? dmPost(draft, draw()) : { card: draw() }));
  return {
    name,
    to,
    draw: post,
    priority: 'userId' in to ? 'last' : 'first',
    hash: (card) => fingerprint(draft, card),
  };
}

function noteFeature(kind: Kind): GameFeature {
  const note = kinds[kind];
  return feature({
    kind,
    everyInput: true,
    wanted(draft) {
      const isAsItWas = onlyMoved(draft) && (!note.followsMoves || inSecretPhase(draft));
      const draw = isAsItWas ? undefined : note.draw;
      return shownOfKind(draft, kind)
        .filter(([, shown]) => stands(draft, shown, note))
        .map(([name, shown]) => liveNote(draft, name, shown.to, draw && (() => draw(draft, shown))));
    },
    closed(draft, was) {
      if (kind === 'clock') return notice(...(was.lines ?? []));
      if (kind === 'talk') return { lines: was.lines ?? [], plain: true };
      const phase = was.phase ? phaseName(draft, was.phase) : '';
      if (kind === 'topic') return notice(draft.words.written.topics.past(phase));
      const line = draft.words.play.past[kind](phase);
      return note.plain ? { lines: [line], plain: true } : withButtons(notice(line), panelButton(draft));
    },
  });
}

export const noteFeatures = Object.keys(kinds).map((kind) => noteFeature(kind as Kind));

type Facts = Pick<Live, 'seats' | 'opening' | 'otherwiseIn' | 'basis' | 'lines'> & { phase?: PhaseName };

/** It takes the place of any other of its name. */
function post(draft: Draft, kind: Kind, name: string, to: Address, card: Card, facts: Facts): void {
  const { kind: phaseKind, number } = facts.phase ?? running(draft).phase;
  const live = { ...liveNote(draft, name, to, () => card), ...facts, phase: { kind: phaseKind, number }, afresh: true };
  show(ownerOf(draft), noteFeature(kind), live);
}

/** A DM to a seat's holder, who keeps only their newest note of each kind. */
export function sendNote(draft: Draft, kind: Kind, seat: Seat, card: Card, facts: Facts = {}): void {
  const { userId } = at(draft.match.seats, seat);
  if (userId) post(draft, kind, dmName(userId, kind), { userId }, card, { seats: [seat], ...facts });
}

export function announceNote(draft: Draft, kind: Kind, card: Card, facts: Facts = {}): void {
  post(draft, kind, `${kind}.${randomKey(6)}`, { channelId: draft.match.channelId }, card, facts);
}

/** News of the clock, told wherever the players are reading. It shows the deadline until there is newer news of it. */
export function announceClock(draft: Draft, ...lines: string[]): void {
  for (const [index, to] of placesOfPlay(draft).entries()) {
    const opening = index > 0 ? { echo: true } : {};
    post(draft, 'clock', `clock.${placeOf(to)}`, to, clockCard(draft, { lines }), { lines, opening });
  }
}

/** An answer this new is still on the screen, and is kept true, so it serves whoever asks the same. */
const FRESH_ANSWER = MINUTE;

/** Answers a question where it was asked. Each topic has one live answer there, which a newer one replaces. */
export function answerTopic(draft: Draft, topic: Topic, channelId: string, replyTo: string): void {
  const name = `topic.${topic}.${channelId}`;
  const was = draft.match.shown[name];
  if (was && draft.now < topicBasis(was).postedAt + FRESH_ANSWER) return;
  const facts = { basis: `${topic} ${draft.now}`, opening: { replyTo } };
  post(draft, 'topic', name, { channelId }, topicCard(draft, topic), facts);
}

/** Answers something that they wrote. An answer with buttons is a question, which is closed once it is settled. */
export function answerByDm(
  draft: Draft,
  userId: string,
  card: Card,
  { lead, otherwise }: Pick<Post, 'lead'> & Pick<Message, 'otherwise'> = {},
): void {
  const seat = draft.match.status === 'running' ? seatOf(draft.match, userId) : null;
  const opening = { priority: 'first', lead, otherwise } as const;
  if (seat === null || !card.rows?.length) {
    sendDm(draft, userId, card, opening);
    return;
  }
  const otherwiseIn = otherwise && !inSecretPhase(draft) ? otherwise.channelId : undefined;
  sendNote(draft, 'question', seat, card, { opening, otherwiseIn, basis: questionBasis(draft, [seat]) });
}
