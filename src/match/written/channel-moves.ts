import type { Seat } from '../../games/contract.js';
import { type Card, notice, withNews } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import type { Draft } from '../play/draft.js';
import { boardKey } from '../play/live/boards.js';
import { answerByDm } from '../play/live/notes.js';
import { checkPhase, makeMove } from '../play/moves.js';
import { inSecretPhase, running, type Snapshot, seatedAs } from '../state/snapshot.js';
import { type Addressed, isFromEarlierPhase } from './channel-message.js';
import { hear, question, readingContextFor } from './moves.js';
import type { Reading } from './reading.js';
import { VOTE } from './statement.js';
import type { Tokens } from './text/tokens.js';
import { readVoteLines } from './vote-lines.js';

function lastInputOf({ match }: Snapshot, userId: string): string | null {
  return match.seats.find((player) => player.userId === userId)?.lastInput ?? null;
}

export function isEditOfMove(snapshot: Snapshot, { id, userId, edited }: Addressed): boolean {
  return edited && lastInputOf(snapshot, userId) === id;
}

/** It has been counted already, or is old talk that its writer has moved since. Either needs no answer. */
export function isSettled(snapshot: Snapshot, message: Addressed): boolean {
  const { id, userId, by, edited } = message;
  const last = lastInputOf(snapshot, userId);
  if (edited || last === null || BigInt(id) > BigInt(last)) return false;
  return id === last || by === 'plain' || isFromEarlierPhase(snapshot, message);
}

/** A vote that is cast again changes nothing. */
function votesFor(snapshot: Snapshot, seat: Seat, target: Seat): boolean {
  const step = snapshot.game.rules.move(running(snapshot).state, seat, { do: VOTE, target });
  return 'events' in step && step.events.length === 0;
}

/** The vote that a plain message has on a line of its own. “Unvote Gus” is sure from somebody whose vote is on Gus. */
export function plainVote(snapshot: Snapshot, seat: Seat, tokens: Tokens): Reading | null {
  const reading = readVoteLines(tokens, readingContextFor(snapshot, 'public'));
  return reading?.from !== undefined && votesFor(snapshot, seat, reading.from) ? { ...reading, sure: true } : reading;
}

/** A reply may be meant for the player whose line it answers, so it must open with its move, and be no plea. */
function opensWithOwnMove(snapshot: Snapshot, { board }: Addressed, { shape, pleads }: Reading): boolean {
  return shape === 'opens' && (!pleads || board === boardKey(snapshot));
}

/** Makes the move if it is sure and public. Returns what the writer must be told, if the channel will not show it. */
export function takeMove(draft: Draft, message: Addressed, tokens: Tokens, reading?: Reading): Card | null {
  const [{ id, userId, text, by, edited }, { written }] = [message, draft.words];
  const person = { id: userId, name: '' };
  running(draft);
  const seat = seatedAs(draft, person);
  if (!edited && isFromEarlierPhase(draft, message)) return notice(written.earlier);
  checkPhase(draft, seat);
  const hearing = hear(draft, seat, tokens, reading);
  const { moves, sure, legal, card } = hearing;
  const [move] = moves;
  if (edited) return withNews(written.edited, card);
  if (text === null) return withNews(by === 'mention' ? written.role : written.unpinged, card);
  if (move && hearing.promise === 'spelled out' && by === 'mention') {
    makeMove(draft, person, { move, id });
    return null;
  }
  if (hearing.promise) return question(draft, hearing);
  if (legal && inSecretPhase(draft)) return withNews(written.saidAloud, card);
  const isTheirs = (): boolean =>
    by !== 'reply' || opensWithOwnMove(draft, message, hearing) || plainVote(draft, seat, tokens)?.sure === true;
  if (!move || !sure || !legal || !isTheirs())
    return question(draft, by === 'reply' && legal ? { ...hearing, sure: false } : hearing);
  const before = draft.outgoing.length;
  const saved = makeMove(draft, person, { move, id });
  return draft.outgoing.slice(before).some((each) => 'post' in each && each.how === 'line')
    ? null
    : notice(`✅ ${saved.text}`);
}

/**
 * Gives the way to answer a message: by DM, or by a reply in the channel if their DMs are closed. In a secret phase that
 * reply is the same for everyone. There is none where `isSettled` could turn on a secret move, which its absence would show.
 */
export function teller(draft: Draft, message: Addressed): (card: Card) => void {
  const [{ id, userId, channelId, by }, { written }] = [message, draft.words];
  const secret = inSecretPhase(draft);
  const onlyByDm = isFromEarlierPhase(draft, message) || (secret && by === 'plain');
  return (card) => {
    const open = secret ? { ...notice(written.usePanel), rows: [[panelButton(draft)]] } : card;
    const post = { card: open, replyTo: id, ping: [userId] };
    const otherwise = onlyByDm ? undefined : { guildId: draft.match.guildId, channelId, post };
    answerByDm(draft, userId, card, { lead: written.lead, otherwise });
  };
}
