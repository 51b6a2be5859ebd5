import { ascending, at, range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { enRoles } from '../words/en/roles.js';
import { lvRoles } from '../words/lv/roles.js';
import type { Role } from './role.js';

export const whistleblower: Role = {
  side: 'market',
  night: null,
  inspectedAs: 'market',
  unique: true,
  /** Ruling: two other players, exactly one of whom is in the cartel, named in seat order. */
  clue(me, sides, random) {
    const oneOf = (side: Role['side']): Seat[] => {
      const seats = range(sides.length).filter((seat) => seat !== me && sides[seat] === side);
      return seats.length > 0 ? [at(seats, random(seats.length))] : [];
    };
    return ascending([...oneOf('cartel'), ...oneOf('market')]);
  },
  /** A whistle being blown. */
  emblem: {
    filled: 'M36 38H52V48H62V38H94V54L60 60A26 26 0 1 1 36 38Z',
    stroked: 'M57 28V12 M45 29L37 16 M69 29L77 16',
  },
  mark: '▲',
  words: { en: enRoles.whistleblower, lv: lvRoles.whistleblower },
};
