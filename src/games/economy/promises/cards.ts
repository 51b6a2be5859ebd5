import type { Button, Row } from '../../../lib/card.js';
import type { Language } from '../../../lib/language.js';
import { chunks } from '../../../lib/lists.js';
import type { RenderContext, Verb } from '../../contract.js';
import { actions, isAimed } from '../chart.js';
import type { Entry, Spoken } from '../state.js';
import { myEconomy, neighbours, type View } from '../view.js';
import { choiceName, words } from '../words/index.js';
import { hasProposed, PROMISE, PROPOSE, promiseOf, promiseVerb, proposersTo, wasKept } from './rules.js';

/** As many as share a row with Promise. Any other can be accepted by promising to share. */
const MOST_PROPOSALS_SHOWN = 3;

export function spokenLine({ seat, how, choice }: Spoken, context: RenderContext): string {
  const { said } = words[context.language].promises;
  const [who, whom] = [context.name(seat), choice.target === undefined ? '' : context.name(choice.target)];
  return how === 'promise' ? said.promise(who, choiceName(choice, context)) : said[how](who, whom);
}

/** For the end of a player's line in a report. */
export function promiseMark(entry: Entry, context: RenderContext): string {
  const { kept, broken } = words[context.language].promises;
  if (!entry.promised) return '';
  return ` · ${wasKept(entry) ? kept : broken(choiceName(entry.promised, context))}`;
}

/** What the viewer has said this round, or nothing. */
export function ownPromise({ promises, me, quit }: View, context: RenderContext): string[] {
  const text = words[context.language].promises;
  const promised = promiseOf(promises, me);
  if (promised) return [text.yours(choiceName(promised, context))];
  const proposal = promises.proposals.find(({ seat, open }) => seat === me && open);
  if (!proposal) return [];
  const { target } = proposal;
  const lapsed = quit.includes(target) || promiseOf(promises, target) !== undefined;
  return [(lapsed ? text.unanswerable : text.yourProposal)(context.name(target))];
}

export function mayPromise(view: View): boolean {
  return myEconomy(view)?.anonymous === false && !promiseOf(view.promises, view.me);
}

export function promisesOnPanel(view: View, context: RenderContext): { lines: string[]; rows: Row[] } {
  const text = words[context.language].promises;
  const own = ownPromise(view, context);
  if (!mayPromise(view)) return { lines: own, rows: [] };
  const proposers = proposersTo(view.promises, view.me).slice(0, MOST_PROPOSALS_SHOWN);
  const accept = proposers.map<Button>((target) => ({
    id: context.moveId({ do: promiseVerb('share'), target }),
    label: text.accept(context.label(target)),
  }));
  return {
    lines: [...own, ...proposers.map((seat) => text.proposedToYou(context.name(seat)))],
    rows: [[{ id: context.aimId(PROMISE), label: text.button }, ...accept]],
  };
}

/** Every promise that there is, whatever the viewer has chosen. */
export function promiseVerbs(view: View, language: Language): Verb[] {
  const { promises: text, actions: named } = words[language];
  const targets = neighbours(view);
  const promises = actions.map((action) => ({
    do: promiseVerb(action),
    label: text.label(named[action].label),
    words: text.openings.flatMap((opening) => named[action].words.map((word) => `${opening} ${word}`)),
    targets: isAimed(action) ? targets : undefined,
    promises: action,
  }));
  return [{ do: PROPOSE, ...text.propose, targets, promises: 'share' }, ...promises];
}

export function promiseRows(view: View, context: RenderContext): Row[] {
  const verbs = promiseVerbs(view, context.language).filter(
    (verb) => verb.do !== PROPOSE || !hasProposed(view.promises, view.me),
  );
  const buttons = verbs.map<Button>(({ do: verb, label, targets }) => ({
    id: targets ? context.aimId(verb) : context.moveId({ do: verb }),
    label,
  }));
  return chunks([...buttons, { id: context.backId, label: words[context.language].panel.back }], 2);
}
