import type { RoleName } from '../../game.js';
import { roles } from './index.js';

export const roleNames = Object.entries(roles).map(
  ([id, { words, side, night, clue }]): RoleName => ({
    id,
    names: { en: words.en.typed, lv: words.lv.typed },
    cartel: side === 'cartel',
    reports: night?.do === 'inspect' ? 'inspection' : clue && 'clue',
  }),
);
