import { type Card, notice } from '../../lib/card.js';
import { concernsComputers } from '../play/computers/listening.js';
import type { Draft } from '../play/draft.js';
import { boardKey } from '../play/live/boards.js';
import { answerTopic } from '../play/live/notes.js';
import { Refusal } from '../state/refusal.js';
import { seatOf } from '../state/seats.js';
import { livingPeople, type Snapshot } from '../state/snapshot.js';
import { type Addressed, isFromEarlierPhase } from './channel-message.js';
import { isEditOfMove, isSettled, plainVote, takeMove, teller } from './channel-moves.js';
import { readingContextFor, tooLong } from './moves.js';
import { needsReminder, remind } from './out-of-turn.js';
import { type Reading, readWritten } from './reading.js';
import { answerTalk, hearBesideMove, isForComputers, talkIn } from './table-talk.js';
import { type Tokens, tokenise } from './text/tokens.js';
import { topicOf } from './topics.js';

export type { Addressed };

/* Decides what a message in a game's channel is. The channel can see what comes of that, so no secret has a say in it. */

interface Tokenised extends Addressed {
  /** Empty where the text is withheld. */
  tokens: Tokens;
  /** What it means to somebody who knows no secret. It is read when first needed, and only once. */
  inPublic(): Reading;
}

/** Does what a message calls for. Returns what its writer must be told in private, if anything. */
type Response = (draft: Draft) => Card | null;

/** Ruling: people reply to a vote's line to argue with the voter, so a reply is the bot's business only if it looks like a move. */
function isTalk(snapshot: Snapshot, message: Tokenised): boolean {
  const { text, by, board, edited, inPublic } = message;
  if (by === 'mention' && !isFromEarlierPhase(snapshot, message)) return false;
  if (snapshot.match.status !== 'running') return true;
  if (isEditOfMove(snapshot, message)) return false;
  if (text === null) return by === 'reply' && (edited || board !== boardKey(snapshot));
  return inPublic().shape === 'talk' && !(by === 'mention' && edited);
}

/** Returns whether it asked for the vote count, the time left or who is still in. */
function askAboutGame(draft: Draft, message: Tokenised): boolean {
  const { id, channelId, by, edited, tokens } = message;
  if (draft.match.status !== 'running' || isEditOfMove(draft, message)) return false;
  const topic = topicOf(tokens, by === 'mention', () => readingContextFor(draft, 'public'));
  if (topic && !edited && !isFromEarlierPhase(draft, message)) answerTopic(draft, topic, channelId, id);
  return topic !== null;
}

/** Null for a reply that is too long to read and could not have been a move. Any other that is too long is refused. */
function tokenised(snapshot: Snapshot, message: Addressed): Tokenised | null {
  const { match, words } = snapshot;
  const tokens = tokenise(message.text ?? '');
  if (!tokens) {
    const mayMove = match.status === 'running' && seatOf(match, message.userId) !== null;
    if (message.by === 'reply' && !mayMove) return null;
    throw new Refusal(tooLong(words));
  }
  let reading: Reading | undefined;
  const inPublic = (): Reading => {
    reading ??= readWritten(tokens, readingContextFor(snapshot, 'public'));
    return reading;
  };
  return { ...message, tokens, inPublic };
}

/** A line that would be a vote in a plain message is one in a mention or a reply too. */
function voteAmongTalk(snapshot: Snapshot, { userId, tokens }: Tokenised): Reading | null {
  const seat = seatOf(snapshot.match, userId);
  return seat !== null && livingPeople(snapshot).includes(seat) ? plainVote(snapshot, seat, tokens) : null;
}

/** A mention or a reply is a question, talk, a move that counts, or a try at one that gets an answer. */
function respond(draft: Draft, addressed: Addressed): Card | null {
  const message = tokenised(draft, addressed);
  if (!message || askAboutGame(draft, message) || isSettled(draft, message)) return null;
  const talk = talkIn(draft, message, message.tokens);
  const forComputers = talk && isForComputers(draft, talk, message.tokens, message.inPublic());
  const readsAsTalk = forComputers || isTalk(draft, message);
  const vote = readsAsTalk ? voteAmongTalk(draft, message) : null;
  if (readsAsTalk && !vote) return forComputers ? answerTalk(draft, talk, message.tokens) : null;
  hearBesideMove(draft, talk);
  return takeMove(draft, message, message.tokens, vote ?? undefined);
}

/** All that the game makes of a player's plain text, which for ordinary talk is nothing. It only reads. */
function overhear(snapshot: Snapshot, message: Addressed): Response | null {
  const seat = seatOf(snapshot.match, message.userId);
  if (message.text === null || seat === null || !livingPeople(snapshot).includes(seat)) return null;
  const tokens = isSettled(snapshot, message) ? null : tokenise(message.text);
  if (!tokens) return null;
  const vote = plainVote(snapshot, seat, tokens);
  const talk = talkIn(snapshot, message, tokens);
  if (vote || isEditOfMove(snapshot, message)) {
    return (draft) => {
      hearBesideMove(draft, talk);
      return takeMove(draft, message, tokens, vote ?? undefined);
    };
  }
  return talk && concernsComputers(snapshot, talk.line) ? (draft) => answerTalk(draft, talk, tokens) : null;
}

/** Whether `answerAddressed` would do anything with it. Ordinary talk then needs no write. */
export function concernsGame(snapshot: Snapshot, message: Addressed): boolean {
  return message.by !== 'plain' || needsReminder(snapshot, message) || overhear(snapshot, message) !== null;
}

/** Every message in a game's channel that concerns the game comes here. */
export function answerAddressed(draft: Draft, message: Addressed): void {
  const tell = teller(draft, message);
  if (needsReminder(draft, message)) remind(draft, message.userId);
  try {
    const card = message.by === 'plain' ? overhear(draft, message)?.(draft) : respond(draft, message);
    if (card) tell(card);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A move is refused before it changes anything, so the draft is fit to keep.
    tell(notice(error.message));
  }
}
