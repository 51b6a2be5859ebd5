import { pickOne } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import type { ComputerTurn } from '../../voice.js';
import { DECLINE, hasProposed, PROPOSE, promiseOf, promiseVerb, proposersTo } from '../promises/rules.js';
import { myEconomy, neighbours, type View } from '../view.js';
import { characterOf, whoDid } from './moves.js';

/** Computers begin no more talk than this at one table, so that a round's channel stays readable. */
const MOST_A_ROUND = 2;
/** Each speaks up in one round of so many. */
const SPEAKS_UP = 4;

function isTrusted(view: View, seat: Seat): boolean {
  return !view.promises.broke.includes(seat) && !whoDid(view, 'steal', 'vandalise').includes(seat);
}

/** A thief agrees with anybody, as it costs a thief nothing. */
export function answerProposal(view: View, { character }: ComputerTurn): Move | null {
  const [target] = proposersTo(view.promises, view.me);
  if (target === undefined) return null;
  const willing = characterOf(character) === 'thief' || isTrusted(view, target);
  return { do: willing && !promiseOf(view.promises, view.me) ? promiseVerb('share') : DECLINE, target };
}

/** Every character says the same things, and none looks at its own choice, so what it says gives neither away. */
export function makePromise(view: View, { random }: ComputerTurn): Move | null {
  const { me, promises } = view;
  const table = myEconomy(view);
  if (!table || table.anonymous || promiseOf(promises, me) || hasProposed(promises, me)) return null;
  const said = [...promises.made, ...promises.proposals].filter(({ seat }) => table.seats.includes(seat));
  if (said.length >= MOST_A_ROUND || random(SPEAKS_UP) !== 0) return null;
  const partners = neighbours(view).filter(
    (seat) => isTrusted(view, seat) && !view.quit.includes(seat) && !promiseOf(promises, seat),
  );
  const target = random(2) === 0 ? pickOne(partners, random) : undefined;
  if (target !== undefined) return { do: PROPOSE, target };
  return { do: promiseVerb(random(2) === 0 ? 'good-deed' : 'selfless-act') };
}
