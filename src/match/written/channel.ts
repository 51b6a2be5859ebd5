import { type Card, notice, withNews } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import { askComputer, questionsLeft } from '../play/computers/questions.js';
import type { Draft } from '../play/draft.js';
import { boardKey } from '../play/live/boards.js';
import { answerByDm } from '../play/live/notes.js';
import { checkPhase, makeMove } from '../play/moves.js';
import { Refusal } from '../state/refusal.js';
import { seatOf, usersAt } from '../state/seats.js';
import { answerers, inSecretPhase, livingPeople, running, type Snapshot, seatedAs } from '../state/snapshot.js';
import { hear, question, readingContextFor, tooLong } from './moves.js';
import { needsReminder, remind } from './out-of-turn.js';
import { isAsking, readQuestion } from './questions.js';
import { type Reading, readWritten } from './reading.js';
import { type Tokens, tokenise } from './tokens.js';

/** A message in a game's channel. */
export interface Addressed {
  id: string;
  userId: string;
  channelId: string;
  /** Null where Discord withholds it. */
  text: string | null;
  /**
   * A `mention` is of the bot or of its role. A `reply` is to one of its messages, and mentions neither. Anything else
   * is `plain`, and so is a reply to another person.
   */
  by: 'mention' | 'reply' | 'plain';
  /** When it was written, which is long ago for one that is read from the channel's history. Left out, it is now. */
  at?: number;
  /** The key of the board that it replies to. Only looked up when the text is withheld. */
  board?: string;
  /** The lines of the bot's message that it replies to. Only looked up for someone who could be asking a computer. */
  repliedTo?: string[];
  edited: boolean;
}

interface Tokenised extends Addressed {
  /** Empty where the text is withheld. */
  tokens: Tokens;
  /** What it means to somebody who knows no secret. It is read when first needed, and only once. */
  inPublic(): Reading;
}

/**
 * Ruling: people reply to a vote's line to argue with the voter, so a reply is the bot's business only if it looks like
 * a move. This is judged on what everyone can see, since whether the bot answers can show in the channel.
 */
function isTalk(snapshot: Snapshot, { id, userId, text, by, board, edited, inPublic }: Tokenised): boolean {
  const { match } = snapshot;
  if (by !== 'reply') return by === 'plain';
  if (match.status !== 'running') return true;
  if (edited && match.seats.some((player) => player.userId === userId && player.lastInput === id)) return false;
  if (text === null) return edited || board !== boardKey(snapshot);
  return inPublic().shape === 'talk';
}

/** Makes the move if it is sure and public. Returns what the writer must be told, if the channel will not show it. */
function take(draft: Draft, { id, userId, text, by, edited, tokens }: Tokenised): Card | null {
  const { written } = draft.words;
  const person = { id: userId, name: '' };
  running(draft);
  const seat = seatedAs(draft, person);
  checkPhase(draft, seat);
  const hearing = hear(draft, seat, tokens);
  const { moves, sure, legal, shape, card } = hearing;
  const [move] = moves;
  if (edited) return withNews(written.edited, card);
  if (text === null) return withNews(by === 'mention' ? written.role : written.unpinged, card);
  if (legal && inSecretPhase(draft)) return withNews(written.saidAloud, card);
  if (!move || !sure || !legal || (by === 'reply' && shape !== 'opens'))
    return question(draft, by === 'reply' && legal ? { ...hearing, sure: false } : hearing);
  const before = draft.outgoing.length;
  const saved = makeMove(draft, person, { move, id });
  return draft.outgoing.slice(before).some((each) => 'post' in each && each.how === 'line')
    ? null
    : notice(`✅ ${saved.text}`);
}

/** By DM, or by a reply in the channel if their DMs are closed. In a secret phase that reply is the same for everyone. */
function tell(draft: Draft, { id, userId, channelId }: Addressed, card: Card, secret: boolean): void {
  const open = secret ? { ...notice(draft.words.written.usePanel), rows: [[panelButton(draft)]] } : card;
  const post = { card: open, replyTo: id, ping: [userId] };
  const otherwise = { guildId: draft.match.guildId, channelId, post };
  answerByDm(draft, userId, card, { lead: draft.words.written.lead, otherwise });
}

/** Whether this person's message could now be a question for a computer player. */
export function couldAsk(snapshot: Snapshot, userId: string): boolean {
  return answerers(snapshot).length > 0 && usersAt(snapshot.match, livingPeople(snapshot)).includes(userId);
}

/** Returns whether it was a question for a computer player. Whatever reads as a move is not. */
function putQuestion(draft: Draft, { id, userId, text, by, repliedTo, edited, tokens, inPublic }: Tokenised): boolean {
  if (edited || by === 'plain' || !couldAsk(draft, userId) || (by === 'reply' && !repliedTo)) return false;
  const person = { id: userId, name: '' };
  const { sure, shape } = inPublic();
  const isRemark =
    text === null || (shape === 'talk' && (by === 'reply' || (tokens.text.includes('?') && tokens.length > 1)));
  if (sure || !(isRemark || isAsking(tokens, readingContextFor(draft, 'public')))) return false;
  const asker = seatedAs(draft, person);
  const asked = readQuestion(draft, asker, tokens, repliedTo);
  if (!asked) return false;
  const left = questionsLeft(draft, asker);
  // People argue with a line more often than they need an answer, so they hear of the limit only once.
  if (left === 0) running(draft).phase.spent.questions.push(asker);
  if (left >= 0) askComputer(draft, person, asked.whom, asked.question, id);
  return true;
}

/** Null for a reply that is too long to read and could not have been a move. Any other that is too long is refused. */
function tokenised(snapshot: Snapshot, message: Addressed): Tokenised | null {
  const { match, words } = snapshot;
  const tokens = tokenise(message.text ?? '');
  if (!tokens) {
    const mayMove = match.status === 'running' && seatOf(match, message.userId) !== null;
    if (message.by === 'plain' || (message.by === 'reply' && !mayMove)) return null;
    throw new Refusal(tooLong(words));
  }
  let reading: Reading | undefined;
  const inPublic = (): Reading => {
    reading ??= readWritten(tokens, readingContextFor(snapshot, 'public'));
    return reading;
  };
  return { ...message, tokens, inPublic };
}

/** Whether `answerAddressed` would do anything with it. Ordinary talk then needs no write. */
export function concernsGame(snapshot: Snapshot, addressed: Addressed): boolean {
  return addressed.by !== 'plain' || needsReminder(snapshot, addressed);
}

/** Every channel message that addresses the bot comes here. It is talk, a question, a move that counts, or gets an answer. */
export function answerAddressed(draft: Draft, addressed: Addressed): void {
  const secret = inSecretPhase(draft);
  if (needsReminder(draft, addressed)) remind(draft, addressed.userId);
  try {
    const message = tokenised(draft, addressed);
    if (!message || putQuestion(draft, message) || isTalk(draft, message)) return;
    const card = take(draft, message);
    if (card) tell(draft, message, card, secret);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A move is refused before it changes anything, so the draft is fit to keep.
    tell(draft, addressed, notice(error.message), secret);
  }
}
