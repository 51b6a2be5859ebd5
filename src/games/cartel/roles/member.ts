import { best } from '../../../lib/lists.js';
import { enMoves, enRoles } from '../words/en/roles.js';
import { lvMoves, lvRoles } from '../words/lv/roles.js';
import type { NightMove, Role } from './role.js';

const bankrupt: NightMove = {
  do: 'bankrupt',
  aim: 'dangerous',
  words: { en: enMoves.bankrupt, lv: lvMoves.bankrupt },
  lands(dawn, picks) {
    // Picks are oldest first, so the first of the most-named is the tied target with the oldest pick.
    const targets = picks.map(({ target }) => target);
    dawn.named = best(targets, (target) => targets.filter((each) => each === target).length)[0] ?? null;
  },
};

export const member: Role = {
  side: 'cartel',
  night: bankrupt,
  inspectedAs: 'cartel',
  unique: false,
  /** A hat over dark glasses and a raised collar. */
  emblem: {
    filled:
      'M27 33L33 9Q35 4 41 6L50 9L59 6Q65 4 67 9L73 33Z M8 43Q16 37 26 37H74Q84 37 92 43Q50 51 8 43Z ' +
      'M26 53H46Q46 66 36 66Q26 66 26 53Z M54 53H74Q74 66 64 66Q54 66 54 53Z M14 68L47 84V99L26 91Z M86 68L53 84V99L74 91Z',
    stroked: 'M24 54H76 M44 74Q52 77 59 72',
  },
  mark: '◆',
  words: { en: enRoles.member, lv: lvRoles.member },
};
