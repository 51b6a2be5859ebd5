import { enRoles } from '../words/en/roles.js';
import { lvRoles } from '../words/lv/roles.js';
import type { Role } from './role.js';

export const entrepreneur: Role = {
  side: 'market',
  night: null,
  inspectedAs: 'market',
  unique: false,
  /** A shop with an awning. */
  emblem: {
    filled:
      'M22 16H33L26 38A8 8 0 0 1 10 38Z M44.5 16H55.5L58 38A8 8 0 0 1 42 38Z M67 16H78L90 38A8 8 0 0 1 74 38Z M58 56H74V85H58Z',
    stroked:
      'M22 16H78L90 38A8 8 0 0 1 74 38A8 8 0 0 1 58 38A8 8 0 0 1 42 38A8 8 0 0 1 26 38A8 8 0 0 1 10 38Z ' +
      'M18 47V85 M82 47V85 M14 85H86 M27 57H49V74H27Z M38 57V74',
  },
  mark: '',
  words: { en: enRoles.entrepreneur, lv: lvRoles.entrepreneur },
};
