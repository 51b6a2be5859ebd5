import { asLanguage } from '../lib/language.js';
import { answerQuery, askNarrator } from '../match/host/queries.js';
import { limits } from '../match/state/limits.js';
import { controlId, type QueryVerb } from '../match/state/messages/ids.js';
import { words } from '../match/words/index.js';
import { type Control, inPlace } from './control.js';
import { placeOf } from './play.js';

const maxLength = limits.queryLength;

const query: Control = {
  async press(press) {
    const { runtime, actor, subject, args, value } = press;
    const { askTitle: title, askLabel: label, askHint: hint } = words[asLanguage(args[0])].desk;
    if (value === null) return { form: { id: controlId('query', subject, ...args), title, label, hint, maxLength } };
    return runtime.queue.change(subject, (draft) => ({
      card: askNarrator(draft, actor, value),
      update: placeOf(draft, press) !== 'elsewhere',
    }));
  },
};

const answer: Control = {
  async press({ runtime, actor, subject, args, value }) {
    const { answerTitle: title, answerLabel: label } = words[asLanguage(args[0])].desk;
    if (value === null) return { form: { id: controlId('answer', subject, ...args), title, label, maxLength } };
    return inPlace(await runtime.queue.change(subject, (draft) => answerQuery(draft, actor, args[1] ?? '', value)));
  },
};

export const queryControls = { query, answer } satisfies Record<QueryVerb, Control>;
