import { enMoves, enRoles } from '../words/en/roles.js';
import { lvMoves, lvRoles } from '../words/lv/roles.js';
import type { Role } from './role.js';

export const council: Role = {
  side: 'market',
  night: {
    do: 'inspect',
    aim: 'suspect',
    learns: true,
    words: { en: enMoves.inspect, lv: lvMoves.inspect },
    lands(dawn, [pick]) {
      dawn.inspected = pick?.target ?? null;
    },
  },
  inspectedAs: 'market',
  unique: true,
  /** A pair of scales. */
  emblem: {
    filled:
      'M6 58H38Q35 71 22 71Q9 71 6 58Z M62 58H94Q91 71 78 71Q65 71 62 58Z M30 92Q32 82 50 81Q68 82 70 92Z ' +
      'M44 11A6 6 0 0 1 56 11A6 6 0 0 1 44 11Z M47 14H53V84H47Z',
    stroked: 'M22 26Q36 27 50 20Q64 27 78 26 M8 58L22 26L36 58 M64 58L78 26L92 58',
  },
  mark: '★',
  words: { en: enRoles.council, lv: lvRoles.council },
};
