import type { Move } from '../../games/contract.js';
import type { Names } from './players.js';
import type { Tokens } from './text/tokens.js';
import { CROWD, LEAD_INS } from './text/vocabulary.js';

/** The longest name that is likely to be typed out, after a “hey”. */
const LONGEST_CALL = 4;

/** Whether the text ends by calling to the table, or to a player whom `moves` are not aimed at, as “hey Cy,” does. */
export function endsInCall(text: Tokens, moves: Move[], names: Names): boolean {
  const clause = text.skip(Math.max(0, text.length - LONGEST_CALL - 1)).clauses.at(-1);
  if (!clause || clause.length > LONGEST_CALL) return false;
  return [clause, ...clause.after(LEAD_INS)].some((called) => {
    const { seats } = names.find(called);
    return CROWD.has(called.folded) || (seats.length > 0 && !moves.some(({ target }) => seats.includes(target ?? -1)));
  });
}
