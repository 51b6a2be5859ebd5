import type { Verb } from '../../games/contract.js';
import { anyOf, phrases } from './phrases.js';
import { type Reading, readWritten } from './reading.js';
import { distinctMoves, type ReadingContext } from './statement.js';
import type { Tokens } from './tokens.js';

const PROMISING = phrases({ en: 'promise, pledge, swear, propose', lv: 'solu, apsolu, solos, solīt, piedāvāju' });
const PROPOSING = phrases({
  en: 'lets, let’s, let us, shall we, each other, one another, together, deal, accept',
  lv: 'dalāmies, dalīsimies, savā starpā, savstarpēji, viens ar otru, viena ar otru, sarunāts, piekrītu',
});
const EITHER = anyOf(PROMISING, PROPOSING);

/** It is never `sure`, as a DM goes to a public place only on a tap. */
interface PromiseReading extends Reading {
  /** It can only be its first move. */
  spelledOut: boolean;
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
  const toNamed = plain.named.flatMap((target) => verbs.slice(0, 1).map((verb) => ({ do: verb.do, target })));
  const [likeliest] = [ofPlain, spelled.moves, toNamed].filter((moves) => moves.length > 0);
  if (!likeliest) return null;
  // “Let’s build” may be no more than a move.
  const instead = message.contains(PROMISING) ? [] : plain.moves;
  return { ...unsure, moves: distinctMoves([...likeliest, ...instead]), spelledOut: false };
}
