import type { Line, Saying } from '../games/saying.js';
import { type Card, notice, withNews } from '../lib/card.js';
import { secondPlayerCard, subjectCard, talkCard } from '../match/cards/talk/menu.js';
import { sayByTalk } from '../match/play/computers/listening.js';
import type { Draft } from '../match/play/draft.js';
import type { Person } from '../match/state/match.js';
import type { TalkVerb } from '../match/state/messages/ids.js';
import { Refusal } from '../match/state/refusal.js';
import { checkStillPlaying, listeners, running, type Snapshot } from '../match/state/snapshot.js';
import { choicesFor, lineFrom, talkerOf } from '../match/state/talk.js';
import type { Control, Press } from './control.js';

/** The next card, or the line that the taps so far add up to. */
type Step = (snapshot: Snapshot, person: Person, path: string[]) => Card | Line;

export const talkStep: Step = (snapshot, person, [named, key, second]) => {
  const talker = talkerOf(snapshot, person);
  const subject = named ? Number(named) : undefined;
  if (key === undefined)
    return subject === undefined ? talkCard(snapshot, talker) : subjectCard(snapshot, talker, subject);
  const choice = choicesFor(snapshot, talker, subject).find((each) => each.key === key);
  if (!choice) throw new Refusal(snapshot.words.talk.notOffered, talkCard(snapshot, talker));
  if (!choice.others) return lineFrom(talker, choice);
  if (second === undefined) return secondPlayerCard(snapshot, talker, subject, choice);
  if (!choice.others.includes(Number(second))) throw new Refusal(snapshot.words.talk.gone);
  return lineFrom(talker, choice, Number(second));
};

const ASKED: Record<string, Saying> = {
  vote: { act: 'ask-why' },
  suspect: { act: 'ask-whom' },
  claim: { act: 'claim', role: 'council' },
};

/** The Ask buttons of earlier releases carry a computer, and then a question or the seat that it is about. */
export const askStep: Step = (snapshot, person, [whom, asked]) => {
  if (asked === undefined) return talkStep(snapshot, person, [whom ?? '']);
  const [{ seat: by }, to] = [talkerOf(snapshot, person), Number(whom)];
  if (!listeners(snapshot).includes(to)) throw new Refusal(snapshot.words.talk.gone);
  if (!ASKED[asked]) checkStillPlaying(snapshot, Number(asked));
  return { by, to, sayings: [ASKED[asked] ?? { act: 'ask-whom', seat: Number(asked) }] };
};

/** Talk stays open after a line, for the next one. */
export function takeStep(draft: Draft, person: Person, step: Step, path: string[]): Card {
  const next = step(draft, person, path);
  if (!('sayings' in next)) return next;
  const [talker, { phase }] = [talkerOf(draft, person), running(draft)];
  const news = sayByTalk(draft, person, next, talker.room);
  const goesOn = draft.match.status === 'running' && draft.match.phase === phase;
  return goesOn ? withNews(news, talkCard(draft, talker)) : notice(news);
}

/** Only a finished line costs a write. The first card never replaces what it was opened from, which may be a panel. */
function controlOf(step: Step): Control {
  return {
    async press({ runtime: { queue }, subject, actor, args, value }: Press) {
      const path = value === null ? args : [args[0] ?? '', value];
      const next = await queue.read(subject, (snapshot) => step(snapshot, actor, path));
      const card = 'sayings' in next ? await queue.change(subject, (it) => takeStep(it, actor, step, path)) : next;
      return { card, update: args.length > 0 };
    },
  };
}

export const talkControls = { talk: controlOf(talkStep), ask: controlOf(askStep) } satisfies Record<TalkVerb, Control>;
