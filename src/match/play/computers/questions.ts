import type { Seat } from '../../../games/contract.js';
import type { Saying } from '../../../games/saying.js';
import { belongingTo } from '../../../lib/tags.js';
import { limits } from '../../state/limits.js';
import type { Person } from '../../state/match.js';
import type { Question } from '../../state/question.js';
import { Refusal } from '../../state/refusal.js';
import {
  answerers,
  checkStillPlaying,
  inSecretPhase,
  livingPeople,
  running,
  type Snapshot,
  seatedAs,
  viewFor,
} from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { announceLine } from '../post.js';
import { noteActivity } from '../seats/idleness.js';
import { afterPerson } from './moves.js';
import { holdTurns } from './turns.js';
import { turnOf, utter, voiceContext } from './voice.js';

export function questionsLeft(snapshot: Snapshot, asker: Seat): number {
  return limits.questionsPerPhase - running(snapshot).phase.spent.questions.filter((each) => each === asker).length;
}

/** Gives the asker's seat. A question is public, so each of these refusals rests on what everyone can see. */
export function checkMayAsk(snapshot: Snapshot, person: Person, whom?: Seat): Seat {
  const { ask } = snapshot.words;
  running(snapshot);
  const asker = seatedAs(snapshot, person);
  if (!livingPeople(snapshot).includes(asker)) throw new Refusal(ask.playersOnly);
  if (inSecretPhase(snapshot)) throw new Refusal(ask.notNow);
  if (!answerers(snapshot).some((seat) => seat === (whom ?? seat))) throw new Refusal(ask.gone);
  if (questionsLeft(snapshot, asker) <= 0) throw new Refusal(ask.enough(limits.questionsPerPhase));
  return asker;
}

function sayingOf(question: Question): Saying {
  if (typeof question === 'object') return { act: 'claim', role: 'council' };
  if (typeof question === 'number') return { act: 'ask-whom', seat: question };
  return { act: question === 'vote' ? 'ask-why' : 'ask-whom' };
}

/** The answer goes to the channel, and so does the question unless it is there already as the message `replyTo`. */
export function askComputer(draft: Draft, person: Person, whom: Seat, question: Question, replyTo?: string): void {
  const [match, { game, words }] = [running(draft), draft];
  const asker = checkMayAsk(draft, person, whom);
  if (typeof question === 'number') checkStillPlaying(draft, question);
  const context = voiceContext(draft, whom);
  const line = { by: asker, to: whom, sayings: [sayingOf(question)] };
  const memo = game.voice?.hear?.(viewFor(draft, 'public'), line, match.said);
  if (memo) match.said.push({ seat: asker, number: match.phase.number, prompted: false, memo });
  const remark = game.voice?.answer?.(viewFor(draft, whom), line, turnOf(draft, whom, 0), context);
  if (!remark) return;
  match.phase.spent.questions.push(asker);
  match.touchedAt = draft.now;
  noteActivity(draft, asker);
  if (replyTo === undefined) {
    const { name } = context;
    const about = (seat: Seat): string =>
      seat === whom ? words.ask.itself : seat === asker ? words.ask.aboutMe : words.ask.about(name(seat));
    const asked =
      typeof question === 'number' ? about(question) : words.ask[typeof question === 'object' ? 'claim' : question];
    announceLine(draft, belongingTo([person.id], words.ask.asks(name(asker), name(whom), asked)));
  }
  utter(draft, whom, remark, { replyTo });
  // A claim is news that they may vote on.
  if (typeof question === 'object') afterPerson(draft);
  holdTurns(draft);
}
