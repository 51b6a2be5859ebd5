import { enRoles } from '../words/en/roles.js';
import { lvRoles } from '../words/lv/roles.js';
import { member } from './member.js';
import type { Role } from './role.js';

export const ringleader: Role = {
  ...member,
  inspectedAs: 'market',
  unique: true,
  /** A top hat over a monocle and a bow tie. */
  emblem: {
    filled:
      'M30 6H70L67 36H33Z M14 40H86Q84 48 72 48H28Q16 48 14 40Z M26 58H42V63H26Z M30 82L50 90L70 82V98L50 90L30 98Z',
    stroked: 'M56 62A9 9 0 0 1 74 62A9 9 0 0 1 56 62Z M74 62Q84 70 80 80 M40 75Q48 78 56 75',
  },
  mark: '♛',
  words: { en: enRoles.ringleader, lv: lvRoles.ringleader },
};
