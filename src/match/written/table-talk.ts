import type { Room, Seat } from '../../games/contract.js';
import type { Line, Saying } from '../../games/saying.js';
import { type Card, notice } from '../../lib/card.js';
import { renderContext } from '../cards/render-context.js';
import { hearInPublic, hearInRoom, type Occasion, overhear } from '../play/computers/listening.js';
import type { Draft } from '../play/draft.js';
import { seatOf, usersAt } from '../state/seats.js';
import { listeners, livingPeople, type Snapshot } from '../state/snapshot.js';
import { type Addressed, isFromEarlierPhase } from './channel-message.js';
import { listed, readingContextFor } from './moves.js';
import { Names } from './players.js';
import type { Reading } from './reading.js';
import { phrasesOf } from './statement.js';
import { readLine } from './talk/line.js';
import { type Tokens, tokenise } from './text/tokens.js';

/* Hands what people type to the computer players. Only what it is read as is kept, and never the text. */

export interface Talk extends Occasion {
  line: Line;
}

/** Whether computer players would hear what this person writes in the channel now. */
export function couldBeHeard(snapshot: Snapshot, userId: string): boolean {
  return listeners(snapshot).length > 0 && usersAt(snapshot.match, livingPeople(snapshot)).includes(userId);
}

/** The last computer that speaks in a message of the bot's. A vote's line is its voter's. */
function speakerIn(snapshot: Snapshot, lines: string[]): Seat | undefined {
  const { name } = renderContext(snapshot);
  const isBy = (line: string, by: string): boolean =>
    line.startsWith(`**${by}:**`) || line.startsWith(`${by} `) || line === snapshot.words.play.speech(by);
  return lines.flatMap((line) => listeners(snapshot).filter((seat) => isBy(line, name(seat)))).at(-1);
}

/** A mention that was not understood is most likely for the first computer that it names. */
function firstNamed(snapshot: Snapshot, tokens: Tokens): Seat | undefined {
  const names = Names.in(tokens, listed(snapshot.match));
  return names.within(names.message).find((seat) => listeners(snapshot).includes(seat));
}

/** Null unless computer players can hear it. An edit is never heard, so that what they answered stays what was said. */
export function talkIn(snapshot: Snapshot, message: Addressed, tokens: Tokens): Talk | null {
  const { id, userId, text, by, repliedTo = [], edited } = message;
  const seat = seatOf(snapshot.match, userId);
  if (seat === null || edited || !couldBeHeard(snapshot, userId) || isFromEarlierPhase(snapshot, message)) return null;
  const addressed = speakerIn(snapshot, repliedTo);
  if (text === null && addressed === undefined) return null;
  const line = readLine(snapshot, seat, tokens, addressed);
  return { line, direct: by === 'mention' || addressed !== undefined, replyTo: id, withheld: text === null };
}

/** Whether a mention or a reply is for the computers to answer. Whatever could be the writer's own move is not. */
export function isForComputers(
  snapshot: Snapshot,
  { line, withheld }: Talk,
  tokens: Tokens,
  reading: Reading,
): boolean {
  const { sure, shape, pleads, moves } = reading;
  const isToComputer = line.to !== undefined && listeners(snapshot).includes(line.to);
  if (withheld || (pleads && isToComputer)) return true;
  if (sure) return false;
  if (shape === 'talk') return isToComputer || line.sayings.length > 0 || (moves.length === 0 && tokens.length > 0);
  const verbs = phrasesOf(readingContextFor(snapshot, 'public').verbs.flatMap(({ words }) => words));
  return !tokens.beginsWith(verbs) && line.sayings.some(({ act }) => act !== 'accuse');
}

/** Returns what the writer must be told in private, if anything. */
export function answerTalk(draft: Draft, { line, ...occasion }: Talk, tokens: Tokens): Card | null {
  const isLost = occasion.direct && line.sayings.length === 0;
  const to = line.to ?? (isLost ? firstNamed(draft, tokens) : undefined);
  const news = hearInPublic(draft, { ...line, to }, occasion);
  return news === null ? null : notice(news);
}

/** A typed vote weighs no more than a tapped one, so only what is said beside it is heard. */
export function hearBesideMove(draft: Draft, talk: Talk | null): void {
  const isTheVote = (saying: Saying): boolean => saying.act === 'urge' || (saying.act === 'accuse' && !saying.reason);
  if (talk) overhear(draft, { ...talk.line, sayings: talk.line.sayings.filter((each) => !isTheVote(each)) });
}

/** For a line in a `room`, or else a last speech. */
export function hearSpoken(draft: Draft, seat: Seat, text: string, room?: Room): void {
  const tokens = listeners(draft, room).length > 0 && tokenise(text);
  if (!tokens) return;
  const line = readLine(draft, seat, tokens);
  if (room) hearInRoom(draft, room, line);
  else overhear(draft, line);
}
