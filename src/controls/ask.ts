import { notice } from '../lib/card.js';
import { whatToAskCard, whomToAskCard } from '../match/cards/ask.js';
import { askComputer, checkMayAsk, questionsLeft } from '../match/play/computers/questions.js';
import { type AskVerb, controlId } from '../match/state/messages/ids.js';
import { type Control, changing, inPlace, reading } from './control.js';

const choose = reading((draft, { actor, args: [named] }) => {
  const whom = named === undefined ? undefined : Number(named);
  checkMayAsk(draft, actor, whom);
  return inPlace(whom === undefined ? whomToAskCard(draft) : whatToAskCard(draft, whom));
});

const put = changing((draft, { actor, subject, args: [whom, asked] }) => {
  const { ask } = draft.words;
  const asker = checkMayAsk(draft, actor, Number(whom));
  const question =
    asked === 'vote' || asked === 'suspect' ? asked : asked === 'claim' ? { claimant: asker } : Number(asked);
  askComputer(draft, actor, Number(whom), question);
  const left = questionsLeft(draft, asker);
  return inPlace({
    ...notice(ask.answered(left)),
    rows: left > 0 ? [[{ id: controlId('ask', subject), label: ask.button }]] : [],
  });
});

/** Its id grows with each tap: whom to ask, and then what. */
export const askControls = {
  ask: { press: (press) => (press.args.length < 2 ? choose : put).press(press) },
} satisfies Record<AskVerb, Control>;
