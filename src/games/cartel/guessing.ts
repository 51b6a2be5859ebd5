import type { Guessing } from '../game.js';
import { inCartel } from './roles/index.js';
import { knownMembers, roleOf, type View } from './rules/view.js';
import { words } from './words/index.js';

/** Ruling: only members who are still unknown can be named, so a guess that is early can score more. */
export const guessing: Guessing<View> = {
  puzzle(view) {
    // A day's guess can be made from its dawn to the next.
    const round = view.phase === 'night' ? view.day - 1 : view.day;
    const cleared = view.left.filter(({ how }) => how === 'bankrupt').map(({ seat }) => seat);
    const candidates = view.roles.flatMap((role, seat) => (role === null && !cleared.includes(seat) ? seat : []));
    return round > 0 ? { round, candidates, count: view.cartelSize - knownMembers(view).length } : null;
  },
  knows: (view) => inCartel(roleOf(view)),
  score: (view, guess) => guess.filter((seat) => inCartel(view.roles[seat])).length,
  most: (view) => view.cartelSize,
  words: (language) => words[language].guessing,
};
