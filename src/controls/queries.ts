import { asLanguage } from '../lib/language.js';
import { answerQuery, askNarrator } from '../match/host/queries.js';
import { limits } from '../match/state/limits.js';
import { controlId, type QueryVerb } from '../match/state/messages/ids.js';
import { words } from '../match/words/index.js';
import { type Control, changing, inPlace } from './control.js';
import { hosting } from './hosting.js';
import { placeOf } from './play.js';

const common = { maxLength: limits.queryLength, relayed: true };

const query: Control = {
  form({ subject, args }) {
    const { askTitle: title, askLabel: label, askHint: hint } = words[asLanguage(args[0])].desk;
    return { id: controlId('query', subject, ...args), title, label, hint, ...common };
  },
  ...changing((draft, press) => ({
    card: askNarrator(draft, press.actor, press.value ?? ''),
    update: placeOf(draft, press) !== 'elsewhere',
  })),
};

const answer: Control = {
  form({ subject, args }) {
    const { answerTitle: title, answerLabel: label } = words[asLanguage(args[0])].desk;
    return { id: controlId('answer', subject, ...args), title, label, ...common };
  },
  ...hosting((draft, actor, { args, value }) => inPlace(answerQuery(draft, actor, args[1] ?? '', value ?? ''))),
};

export const queryControls = { query, answer } satisfies Record<QueryVerb, Control>;
