import { enMoves, enRoles } from '../words/en/roles.js';
import { lvMoves, lvRoles } from '../words/lv/roles.js';
import type { Role } from './role.js';

export const bank: Role = {
  side: 'market',
  night: {
    do: 'lend',
    aim: 'valuable',
    rotates: true,
    words: { en: enMoves.lend, lv: lvMoves.lend },
    lands: (dawn, picks) => void dawn.safe.push(...picks.map(({ target }) => target)),
  },
  inspectedAs: 'market',
  unique: true,
  /** A portico with four columns. */
  emblem: {
    filled: 'M50 8L92 33V39H8V33Z M16 45H27V77H16Z M35 45H46V77H35Z M54 45H65V77H54Z M73 45H84V77H73Z M12 81H88V86H12Z',
    stroked: 'M7 92H93',
  },
  mark: '■',
  words: { en: enRoles.bank, lv: lvRoles.bank },
};
