import type { Card } from '../../../lib/card.js';
import type { EmblemFigure } from '../../../lib/figure.js';
import type { RenderContext } from '../../contract.js';
import type { Role } from '../rules/state.js';
import { roleOf, type View } from '../rules/view.js';
import { words } from '../words/index.js';
import { ownFirm } from './firms.js';

/** A hat over dark glasses and a raised collar; a pair of scales; a shop with an awning. */
const emblems: Record<Role, EmblemFigure['emblem']> = {
  cartel: {
    filled:
      'M27 33L33 9Q35 4 41 6L50 9L59 6Q65 4 67 9L73 33Z M8 43Q16 37 26 37H74Q84 37 92 43Q50 51 8 43Z ' +
      'M26 53H46Q46 66 36 66Q26 66 26 53Z M54 53H74Q74 66 64 66Q54 66 54 53Z M14 68L47 84V99L26 91Z M86 68L53 84V99L74 91Z',
    stroked: 'M24 54H76 M44 74Q52 77 59 72',
  },
  council: {
    filled:
      'M6 58H38Q35 71 22 71Q9 71 6 58Z M62 58H94Q91 71 78 71Q65 71 62 58Z M30 92Q32 82 50 81Q68 82 70 92Z ' +
      'M44 11A6 6 0 0 1 56 11A6 6 0 0 1 44 11Z M47 14H53V84H47Z',
    stroked: 'M22 26Q36 27 50 20Q64 27 78 26 M8 58L22 26L36 58 M64 58L78 26L92 58',
  },
  entrepreneur: {
    filled:
      'M22 16H33L26 38A8 8 0 0 1 10 38Z M44.5 16H55.5L58 38A8 8 0 0 1 42 38Z M67 16H78L90 38A8 8 0 0 1 74 38Z M58 56H74V85H58Z',
    stroked:
      'M22 16H78L90 38A8 8 0 0 1 74 38A8 8 0 0 1 58 38A8 8 0 0 1 42 38A8 8 0 0 1 26 38A8 8 0 0 1 10 38Z ' +
      'M18 47V85 M82 47V85 M14 85H86 M27 57H49V74H27Z M38 57V74',
  },
};

/** The picture names no player or firm, so that one drawing serves every holder of the role. */
export function roleCard(view: View, context: RenderContext): Card {
  const { roleCard: text, panel, reports } = words[context.language];
  const role = roleOf(view);
  if (role === null) throw new Error('A role card needs a seat');
  const figure: EmblemFigure = {
    kind: 'emblem',
    emblem: emblems[role],
    heading: text.heading,
    title: reports.roles[role],
    motto: text.mottos[role],
  };
  return {
    title: text.heading,
    lines: [
      `${panel.you[role]} ${text.goals[role === 'cartel' ? role : 'market']}`,
      ...ownFirm(view, context),
      '',
      text.cover,
    ],
    pictures: [{ name: 'role.png', description: text.alt, spoiler: true, figure }],
    tone: 'night',
  };
}
