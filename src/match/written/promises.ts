import type { Move, Verb } from '../../games/contract.js';
import { range } from '../../lib/lists.js';
import { type Reading, readWritten } from './reading.js';
import { distinctMoves, type ReadingContext, wordingsOf } from './statement.js';
import { anyOf, phrases } from './text/phrases.js';
import { CLAUSE_END, type Tokens } from './text/tokens.js';
import { NEGATIONS } from './text/vocabulary.js';

const PROMISING = phrases({ en: 'promise, pledge, swear, propose', lv: 'solu, apsolu, solos, solīt, piedāvāju' });
const PROPOSING = phrases({
  en: 'lets, let’s, let us, shall we, each other, one another, together, deal, accept',
  lv: 'dalāmies, dalīsimies, savā starpā, savstarpēji, viens ar otru, viena ar otru, sarunāts, piekrītu',
});
const EITHER = anyOf(PROMISING, PROPOSING);
/** Latvian’s noun is another word than its verb. */
const ABOUT_ONE = phrases(
  'my promise, our promise, your promise, his promise, her promise, their promise, the promise, that promise, no promise',
);

const BEFORE_ACTION = phrases('to, do, do a, to do, to do a, ever, going to, gonna');

/** It is never `sure`, as a DM goes to a public place only on a tap. */
interface PromiseReading extends Reading {
  /** It can only be its first move. */
  spelledOut: boolean;
}

/** The moves that it says will not be made, as in “I won’t build” or “not to do a good deed”. */
function denied(message: Tokens, verbs: Verb[]): string[] {
  const rests = range(message.length).flatMap((index) => message.skip(index).after(NEGATIONS));
  const starts = rests.flatMap((rest) => (CLAUSE_END.test(rest.leading) ? [] : [rest, ...rest.after(BEFORE_ACTION)]));
  return verbs.flatMap((verb) => (starts.some((start) => start.beginsWith(wordingsOf(verb))) ? verb.do : []));
}

/** Null unless it seems to promise or propose something. `plain` is how it reads as a move. */
export function readPromise(
  message: Tokens,
  plain: Reading,
  table: ReadingContext,
  verbs: Verb[],
): PromiseReading | null {
  // A player may be called Promise.
  if (verbs.length === 0 || (plain.sure && plain.shape === 'opens') || !message.contains(EITHER)) return null;
  const spelled = readWritten(message, { ...table, verbs });
  const unsure = { ...spelled, sure: false, vague: false, named: [] };
  if (spelled.sure) return { ...unsure, spelledOut: true };

  const ofPlain = plain.moves.flatMap((move) =>
    verbs.filter(({ promises }) => promises === move.do).map((verb) => ({ ...move, do: verb.do })),
  );
  const offer = (...lists: Move[][]): PromiseReading => ({
    ...unsure,
    moves: distinctMoves(lists.flat()),
    spelledOut: false,
  });
  // “I’ll break my promise and steal from Bo” is a secret move, far more likely than a promise to steal.
  if (message.contains(ABOUT_ONE)) return plain.moves.length > 0 ? offer(plain.moves, ofPlain) : null;
  const stated = spelled.moves.filter(({ target }) => !spelled.vague || target === undefined);
  // Nobody can promise not to do something, but they can promise to do something else.
  if (!plain.sure && message.contains(PROMISING) && message.contains(NEGATIONS)) {
    const ruledOut = denied(message, table.verbs);
    const left = verbs.filter(({ promises = '' }) => !ruledOut.includes(promises));
    const harmless = left.flatMap((verb) => (verb.targets ? [] : { do: verb.do }));
    const upheld = stated.filter((move) => left.some((verb) => verb.do === move.do));
    return offer(upheld, harmless);
  }
  // “Promise build, steal from Bo” says one thing and does another.
  const isStated = ({ do: name }: Move): boolean =>
    verbs.some((verb) => verb.promises === name && stated.some((move) => move.do === verb.do));
  const besides = plain.moves.filter((move) => !isStated(move));
  if (stated.length > 0 && besides.length > 0) return offer(stated, besides);

  const toNamed = plain.named.flatMap((target) => verbs.slice(0, 1).map((verb) => ({ do: verb.do, target })));
  const [likeliest] = [ofPlain, spelled.moves, toNamed].filter((moves) => moves.length > 0);
  if (!likeliest) return null;
  // “Let’s build” may be no more than a move.
  return offer(likeliest, message.contains(PROMISING) ? [] : plain.moves);
}
