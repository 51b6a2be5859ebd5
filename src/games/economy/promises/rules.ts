import { at } from '../../../lib/lists.js';
import type { Move, Refused, Seat } from '../../contract.js';
import { type Action, actions, isAimed } from '../chart.js';
import {
  type Choice,
  type EconomyStep,
  type Entry,
  PRACTICE,
  type Promises,
  type Spoken,
  type State,
  tableIndex,
} from '../state.js';

/* Ruling: a promise is talk. It binds nobody and changes no sum, and nothing here reads a choice before its round is settled. */

export const PROMISE = 'promise';
export const PROPOSE = 'propose';
export const DECLINE = 'decline';

export function promiseVerb(action: Action): string {
  return `${PROMISE}-${action}`;
}

function promisedAction(verb: string): Action | undefined {
  return actions.find((action) => promiseVerb(action) === verb);
}

export function isTalk(verb: string): boolean {
  return verb === PROPOSE || verb === DECLINE || promisedAction(verb) !== undefined;
}

export function promiseOf({ made }: Promises, seat: Seat | null): Choice | undefined {
  return made.find((each) => each.seat === seat)?.choice;
}

export function hasProposed({ proposals }: Promises, seat: Seat | null): boolean {
  return proposals.some((each) => each.seat === seat);
}

/** Whose proposals this seat has yet to answer. One lapses when its maker promises something else. */
export function proposersTo(promises: Promises, seat: Seat | null): Seat[] {
  return promises.proposals
    .filter((each) => each.target === seat && each.open && !promiseOf(promises, each.seat))
    .map((each) => each.seat);
}

/** Null if nothing was promised. */
export function wasKept({ promised, action, target }: Entry): boolean | null {
  return promised ? promised.do === action && (promised.target ?? null) === target : null;
}

function sharing(seat: Seat, target: Seat): Promises['made'][number] {
  return { seat, choice: { do: 'share', target } };
}

/** A seat has one promise and one proposal a round. A proposal becomes a promise by both when it is accepted. */
export function talk(state: State, seat: Seat, { do: verb, target }: Move): EconomyStep | Refused {
  const [{ promises, round }, table] = [state, tableIndex(state, seat)];
  const { made, proposals } = promises;
  const step = (how: Spoken['how'], choice: Choice, changes: Partial<Promises>): EconomyStep => ({
    state: { ...state, promises: { ...promises, ...changes } },
    events: [{ type: 'promise', audience: 'everyone', round, table, seat, how, choice }],
    talk: true,
    practice: round === PRACTICE,
  });
  if (at(state.tables, table).anonymous) return { refused: 'no-promises' };
  if (promiseOf(promises, seat) && verb !== DECLINE) return { refused: 'promised' };
  const action = promisedAction(verb) ?? 'share';
  if (!isAimed(action)) return step('promise', { do: action }, { made: [...made, { seat, choice: { do: action } }] });
  if (target === seat) return { refused: 'self' };
  if (target === undefined || tableIndex(state, target) !== table) return { refused: 'elsewhere' };

  const choice = { do: action, target };
  const answers = action === 'share' && proposersTo(promises, seat).includes(target);
  if (verb === DECLINE) {
    if (!answers) return { refused: 'no-proposal' };
    const left = proposals.map((each) => (each.seat === target ? { ...each, open: false } : each));
    return step('decline', choice, { proposals: left });
  }
  if (answers) return step('accept', choice, { made: [...made, sharing(seat, target), sharing(target, seat)] });
  if (verb !== PROPOSE) return step('promise', choice, { made: [...made, { seat, choice }] });
  if (hasProposed(promises, seat)) return { refused: 'proposed' };
  if (state.quit.includes(target)) return { refused: 'cannot-answer' };
  const theirs = promiseOf(promises, target);
  // They have promised their half already.
  if (theirs?.do === 'share' && theirs.target === seat)
    return step('accept', choice, { made: [...made, sharing(seat, target)] });
  return theirs
    ? { refused: 'cannot-answer' }
    : step('propose', choice, { proposals: [...proposals, { seat, target, open: true }] });
}

/** Ruling: a promise is its maker's, so nobody who has the seat after them keeps it, breaks it or is blamed for one. */
export function dropPromises(state: State, seat: Seat): State {
  const { made, proposals, broke } = state.promises;
  const promises = {
    made: made.filter((each) => each.seat !== seat),
    proposals: proposals.filter((each) => each.seat !== seat),
    broke: broke.filter((each) => each !== seat),
  };
  return { ...state, promises };
}

export function withPromises(entries: Entry[], promises: Promises): Entry[] {
  return entries.map((entry) => {
    const promised = promiseOf(promises, entry.seat);
    return promised ? { ...entry, promised } : entry;
  });
}

/** What is left of them once their round has been settled. */
export function afterRound({ broke }: Promises, entries: Entry[]): Promises {
  const broken = entries.filter((entry) => wasKept(entry) === false).map(({ seat }) => seat);
  return { made: [], proposals: [], broke: [...new Set([...broke, ...broken])] };
}
