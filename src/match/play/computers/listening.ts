import type { Room, Seat } from '../../../games/contract.js';
import type { Line, Saying } from '../../../games/saying.js';
import type { Remark } from '../../../games/voice.js';
import { pickOne } from '../../../lib/random.js';
import { belongingTo } from '../../../lib/tags.js';
import { renderContext, unmarked } from '../../cards/render-context.js';
import { limits } from '../../state/limits.js';
import type { Person } from '../../state/match.js';
import { Refusal } from '../../state/refusal.js';
import { listeners, livingPeople, running, type Snapshot, viewFor } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { endIfComplete } from '../phases.js';
import { announceLine } from '../post.js';
import { noteActivity } from '../seats/idleness.js';
import { relay } from '../talk.js';
import { noteDefence } from './defence.js';
import { remember, saidBefore } from './memory.js';
import { afterNews, afterPerson } from './moves.js';
import { callOn, holdTurns } from './turns.js';
import { announceWithTalk, lineOf, turnOf, utter, voiceContext } from './voice.js';

/* What computer players do with a person's line, whether it was typed or tapped. */

export interface Occasion {
  /** It was meant for the computers, so one of them answers even if it names none. */
  direct?: boolean;
  /** The message that it came in. */
  replyTo?: string;
  /** Discord withheld its text. */
  withheld?: boolean;
}

/** These carry on from whatever was said last. */
const FOLLOW_UPS: Saying['act'][] = ['agree', 'disagree', 'ask-why', 'chat'];

function isSmallTalk({ sayings }: Line): boolean {
  return sayings.every(({ act }) => act === 'chat');
}

function hasAnswersLeft(snapshot: Snapshot, line: Line): boolean {
  const { questions, smallTalk } = running(snapshot).phase.spent;
  const [had, most] = isSmallTalk(line) ? [smallTalk, limits.smallTalkPerPhase] : [questions, limits.answersPerPhase];
  return had.filter((seat) => seat === line.by).length < most;
}

function viewOfTalk(snapshot: Snapshot, { by }: Line, room?: Room): unknown {
  return viewFor(snapshot, room ? by : 'public');
}

/** Null if the line adds nothing to what the computers know. */
function newsIn(snapshot: Snapshot, line: Line, room?: Room): unknown {
  if (line.sayings.length === 0) return null;
  return snapshot.game.voice?.hear?.(viewOfTalk(snapshot, line, room), line, saidBefore(snapshot, room)) ?? null;
}

function responderTo(snapshot: Snapshot, line: Line, room?: Room): Seat | null {
  return snapshot.game.voice?.responder?.(viewOfTalk(snapshot, line, room), line, listeners(snapshot, room)) ?? null;
}

function volunteerFor(draft: Draft, { to, sayings }: Line): Seat | undefined {
  // It is not theirs to answer for a person.
  if (to !== undefined && livingPeople(draft).includes(to)) return undefined;
  const computers = listeners(draft);
  const last = saidBefore(draft).findLast(({ seat }) => computers.includes(seat))?.seat;
  const followsUp = sayings.every(({ act }) => FOLLOW_UPS.includes(act));
  return followsUp && last !== undefined ? last : pickOne(computers, draft.random);
}

function answerOf(draft: Draft, seat: Seat, line: Line, room?: Room): Remark | undefined {
  const context = voiceContext(draft, room !== undefined);
  return draft.game.voice?.answer?.(viewFor(draft, seat), line, turnOf(draft, seat, 0), context);
}

/** Returns whether it was news. */
function takeIn(draft: Draft, line: Line, room?: Room): boolean {
  const memo = newsIn(draft, line, room);
  if (memo !== null) remember(draft, { seat: line.by, prompted: false, room: room?.id, memo });
  return memo !== null;
}

/** Whether `hearInPublic` would do anything with a line that was not meant for the computers. */
export function concernsComputers(snapshot: Snapshot, line: Line): boolean {
  if (newsIn(snapshot, line) !== null) return true;
  if (running(snapshot).phase.defence === 'awaited' && !isSmallTalk(line)) return true;
  return responderTo(snapshot, line) !== null && hasAnswersLeft(snapshot, line);
}

/** For a line that gets no answer, such as a last speech or the reason that comes with a vote. */
export function overhear(draft: Draft, line: Line): void {
  if (listeners(draft).length === 0) return;
  const [news, defended] = [takeIn(draft, line), noteDefence(draft, line)];
  if (news || defended) afterNews(draft);
}

/** Returns what to tell the speaker in private, which is only that they have just had their last answer. */
export function hearInPublic(draft: Draft, line: Line, { direct, replyTo, withheld }: Occasion): string | null {
  const [match, { words }] = [running(draft), draft];
  const [news, defended] = [takeIn(draft, line), noteDefence(draft, line)];
  match.touchedAt = draft.now;
  noteActivity(draft, line.by);
  if (news || defended) afterNews(draft);
  if (!hasAnswersLeft(draft, line)) return null;
  const seat = responderTo(draft, line) ?? (direct ? volunteerFor(draft, line) : undefined);
  const remark = seat === undefined ? undefined : answerOf(draft, seat, line);
  if (seat === undefined || !remark) return null;
  match.phase.spent[isSmallTalk(line) ? 'smallTalk' : 'questions'].push(line.by);
  if (remark.puzzled) {
    remember(draft, { seat, prompted: true, memo: remark.memo });
    const hint = words.talk[withheld ? 'withheld' : 'puzzled'];
    announceWithTalk(draft, lineOf(draft, seat, remark.text), hint, { replyTo });
  } else utter(draft, seat, { ...remark, inRoom: false }, { replyTo });
  holdTurns(draft);
  // One that says that it was moved should not be slow to show it.
  if (news) callOn(draft, seat);
  if (remark.asks !== undefined) callOn(draft, remark.asks);
  return isSmallTalk(line) || hasAnswersLeft(draft, line) ? null : words.talk.enough(limits.answersPerPhase);
}

/** A room has no allowance, since each line of a person's brings at most one more. */
export function hearInRoom(draft: Draft, room: Room, line: Line): void {
  const news = takeIn(draft, line, room);
  const seat = responderTo(draft, line, room);
  const remark = seat === null ? undefined : answerOf(draft, seat, line, room);
  if (seat !== null && remark) utter(draft, seat, { ...remark, inRoom: true }, {});
  if (!news) return;
  afterPerson(draft);
  endIfComplete(draft);
}

/** Says what a person chose with Talk, in their `room` or else in the channel. Returns what to tell them. */
export function sayByTalk(draft: Draft, person: Person, line: Line, room?: Room): string {
  const { game, words } = draft;
  const context = room ? voiceContext(draft, true) : renderContext(draft);
  const view = viewFor(draft, line.by);
  const said = line.sayings.map((saying) => game.voice?.word?.(saying, view, context)).join(' ');
  const text = line.to === undefined ? said : words.talk.to(context.name(line.to), said);
  if (room) {
    relay(draft, room, line.by, text);
    hearInRoom(draft, room, line);
    return words.talk.saidInRoom;
  }
  const isAnswered = hasAnswersLeft(draft, line);
  if (!isAnswered && !concernsComputers(draft, line))
    throw new Refusal(isSmallTalk(line) ? words.talk.enoughSmallTalk : words.talk.enough(limits.answersPerPhase));
  announceLine(draft, belongingTo([person.id], unmarked(draft, `**${context.name(line.by)}:** ${text}`)));
  return hearInPublic(draft, line, { direct: true }) ?? words.talk.said;
}
